// The verbs that behave most like a verb. `similarity` is the share of their tables and frames
// that both have (the Jaccard index).
// $verb (verb): the verb
// $classification (classification, optional): another than the main one
// $skip (count = 0): rows to pass over
// $limit (count = 20): the most rows to give
// Needs: classes
MATCH (:Verb {id: $verb})-[own:CLASSIFIED_IN]->(:Classification {id: $classification})
UNWIND own.attributes AS attribute
WITH attribute, size(own.attributes) AS own_count
MATCH (v:Verb)-[r:CLASSIFIED_IN]->(:Classification {id: $classification})
WHERE v.id <> $verb AND attribute IN r.attributes
WITH v.lemma AS verb, own_count + size(r.attributes) AS total, attribute ORDER BY attribute SKIP 0
WITH verb, total, collect(attribute) AS shared
RETURN verb, 1.0 * size(shared) / (total - size(shared)) AS similarity, shared
ORDER BY similarity DESC, verb SKIP $skip LIMIT $limit
