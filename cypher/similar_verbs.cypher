// The verbs that behave most like a verb. `similarity` is the share of their tables and frames
// that both have (the Jaccard index).
// $verb (verb): the verb
// $classification (classification, optional): another than the main one
// $skip (count = 0): rows to pass over
// $limit (count = 20): the most rows to give
// Needs: classes
MATCH (:Verb {id: $verb})-[own:CLASSIFIED_IN]->(:Classification {id: $classification})
WITH own.attributes AS mine
MATCH (v:Verb)-[r:CLASSIFIED_IN]->(:Classification {id: $classification})
WITH mine, v.lemma AS verb, r.attributes AS theirs, v.id AS id
WHERE id <> $verb
UNWIND theirs AS attribute
WITH verb, size(mine) + size(theirs) AS total, attribute, attribute IN mine AS is_shared
WHERE is_shared
WITH verb, total, attribute ORDER BY attribute SKIP 0
WITH verb, total, collect(attribute) AS shared
RETURN verb, 1.0 * size(shared) / (total - size(shared)) AS similarity, shared
ORDER BY similarity DESC, verb SKIP $skip LIMIT $limit
