// The frames that classified verbs have and no class has, the most frequent first.
// $classification (classification, optional): another than the main one
// $skip (count = 0): rows to pass over
// $limit (count = all): the most rows to give
// Needs: classes
MATCH (v:Verb)-[r:CLASSIFIED_IN]->(:Classification {id: $classification})
UNWIND r.attributes AS frame
WITH frame, v.lemma AS verb ORDER BY verb SKIP 0
WITH frame, collect(verb) AS verbs
WHERE NOT frame STARTS WITH 'LADL:' AND NOT frame STARTS WITH '['
  AND NOT EXISTS {
    MATCH (:VerbClass {classification: $classification})-[:HAS_FRAME]->(f:Frame) WHERE f.id = frame
  }
RETURN frame, size(verbs) AS size, verbs
ORDER BY size DESC, frame SKIP $skip LIMIT $limit
