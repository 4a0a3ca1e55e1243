// The frames that classified verbs have and no class has, the most frequent first.
// $classification (classification, optional): another than the main one
// $skip (count = 0): rows to pass over
// $limit (count = all): the most rows to give
// Needs: classes
MATCH (v:Verb)-[r:CLASSIFIED_IN]->(:Classification {id: $classification})
UNWIND r.attributes AS attribute
WITH attribute, v.lemma AS verb, v.sort_key AS place ORDER BY place SKIP 0
WITH attribute, collect(verb) AS verbs
WHERE NOT (attribute STARTS WITH 'LADL:' OR attribute STARTS WITH 'group:'
           OR attribute STARTS WITH '[')
WITH verbs, CASE WHEN attribute STARTS WITH 'frame:' THEN right(attribute, size(attribute) - 6)
                 ELSE attribute END AS frame
WHERE NOT EXISTS {
  MATCH (:VerbClass {classification: $classification})-[:HAS_FRAME]->(f:Frame) WHERE f.id = frame
}
RETURN frame, size(verbs) AS size, verbs
ORDER BY size DESC, frame SKIP $skip LIMIT $limit
