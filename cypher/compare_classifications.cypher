// For each class of one classification, the most like it in another, the most changed first.
// `overlap` is the F1 of their verbs: 1 for the same verbs, 0 if no class has any of them.
// $first (classification): the one whose classes are listed
// $second (classification): the one in which they are sought
// $skip (count = 0): rows to pass over
// $limit (count = all): the most rows to give
// Needs: classes
MATCH (a:VerbClass {classification: $first})
OPTIONAL MATCH (a)<-[:MEMBER_OF]-(v:Verb)
WITH a.key AS first, a.size AS size, v
OPTIONAL MATCH (v)-[:MEMBER_OF]->(b:VerbClass {classification: $second})
WITH first, size, b.id AS match, b.size AS match_size, count(b.id) AS shared
WITH first, coalesce(match, '') AS match, coalesce(2.0 * shared / (size + match_size), 0.0) AS f1
ORDER BY f1 DESC, match SKIP 0
WITH first, head(collect(match)) AS best, max(f1) AS overlap
MATCH (a:VerbClass {key: first})
OPTIONAL MATCH (b:VerbClass {id: best, classification: $second})
RETURN a.id AS id, a.name AS properties, a.size AS size, overlap, b.id AS nearest,
       b.name AS nearest_properties, b.size AS nearest_size
ORDER BY overlap, size DESC, id SKIP $skip LIMIT $limit
