// For each class of one classification, the most like it in another, the most changed first.
// `overlap` is the F1 of their verbs: 1 for the same verbs, 0 if no class has any of them.
// $first (classification): the one whose classes are listed
// $second (classification): the one in which they are sought
// $skip (count = 0): rows to pass over
// $limit (count = all): the most rows to give
// Needs: classes
// Looks up: $nearest_classes
UNWIND $nearest_classes AS pair
WITH pair.id AS id, pair.match AS match, pair.overlap AS overlap
MATCH (a:VerbClass {id: id, classification: $first})
OPTIONAL MATCH (b:VerbClass {id: match, classification: $second})
RETURN a.id AS id, a.name AS properties, a.size AS size, overlap, b.id AS nearest,
       b.name AS nearest_properties, b.size AS nearest_size
ORDER BY overlap, size DESC, id SKIP $skip LIMIT $limit
