// For each LADL table or other group (`ladl`), how many of its verbs were classified and how many
// classes it has, those with no class last.
// $classification (classification, optional): another than the main one
// Needs: classes
MATCH (k:Classification {id: $classification, has_groups: true})
WITH k.lexicons AS lexicons
MATCH (v:Verb)-[:HAS_ENTRY]->(e:Entry)
WHERE e.resource IN lexicons AND (size(lexicons) = 1 OR NOT e.part STARTS WITH 'verbnet:')
OPTIONAL MATCH (v)-[:CLASSIFIED_IN]->(k:Classification {id: $classification})
WITH e.groups AS tables, CASE WHEN k.id IS NOT NULL THEN v.id END AS classified
UNWIND tables AS ladl
WITH ladl, count(DISTINCT classified) AS verbs
OPTIONAL MATCH (c:VerbClass {classification: $classification})
WITH ladl, verbs, sum(CASE WHEN ladl IN c.tables THEN 1 ELSE 0 END) AS classes
RETURN ladl, verbs, classes
ORDER BY classes DESC, ladl
