// The verbs that were classified and are in no class, with their tables and frames.
// $classification (classification, optional): another than the main one
// $skip (count = 0): rows to pass over
// $limit (count = all): the most rows to give
// Needs: classes
MATCH (v:Verb)-[r:CLASSIFIED_IN]->(:Classification {id: $classification})
WHERE NOT EXISTS { MATCH (v)-[:MEMBER_OF]->(:VerbClass {classification: $classification}) }
WITH v.lemma AS verb, v.sort_key AS place, r.attributes AS attributes
RETURN verb, attributes
ORDER BY place SKIP $skip LIMIT $limit
