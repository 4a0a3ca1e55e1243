// The verbs that behave most like a verb. `similarity` is the share of their tables and frames
// that both have (the Jaccard index).
// $verb (verb): the verb
// $classification (classification, optional): another than the main one
// $skip (count = 0): rows to pass over
// $limit (count = 20): the most rows to give
// Needs: classes
MATCH (me:Verb {id: $verb})-[own:CLASSIFIED_IN]->(k:Classification {id: $classification})
WITH me, k, own.attributes AS mine
MATCH (v:Verb)-[r:CLASSIFIED_IN]->(k)
WHERE v <> me
WITH v, mine, r.attributes AS theirs
WITH v, size(mine) + size(theirs) AS total, [a IN theirs WHERE a IN mine] AS shared
WHERE size(shared) > 0
RETURN v.lemma AS verb, 1.0 * size(shared) / (total - size(shared)) AS similarity, shared
ORDER BY similarity DESC, verb SKIP $skip LIMIT $limit
