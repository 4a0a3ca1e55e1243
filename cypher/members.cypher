// The verbs of a class, each with the examples of its readings in the class's tables, if it has any.
// $class (class): the id of the class
// $classification (classification, optional): another than the main one
// $skip (count = 0): rows to pass over
// $limit (count = all): the most rows to give
// Needs: classes
MATCH (c:VerbClass {id: $class})-[:IN_CLASSIFICATION]->(k:Classification {id: $classification})
WITH c, c.tables AS tables, k.lexicons AS lexicons
MATCH (c)<-[:MEMBER_OF]-(v:Verb)
OPTIONAL MATCH (v)-[:HAS_ENTRY]->(e:Entry)
WITH v, e, lexicons, tables, [own IN e.groups WHERE own IN tables] AS shown
WITH v.lemma AS verb, v.sort_key AS place,
     CASE WHEN NOT e.resource IN lexicons OR e.example = '' THEN NULL
          WHEN size(tables) = 0 THEN e.example
          WHEN size(shown) > 0 THEN head(shown) + ': ' + e.example END AS example
ORDER BY example SKIP 0
WITH verb, place, coalesce(collect(example), []) AS examples
RETURN verb, examples
ORDER BY place SKIP $skip LIMIT $limit
