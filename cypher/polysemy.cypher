// The classes that join a table or group with others, so that their verbs have several readings.
// `examples` shows those readings for one member: the one with the fewest others.
// $table (table, optional): the table; without it, all classes with several
// $verb (verb, optional): only the classes of this verb, with its own examples
// $classification (classification, optional): another than the main one
// $skip (count = 0): rows to pass over
// $limit (count = all): the most rows to give
// Needs: classes
MATCH (c:VerbClass {classification: $classification})-[:IN_CLASSIFICATION]->(k:Classification)
WHERE size(c.tables) > 1 AND ($table IN c.tables OR $table IS NULL)
MATCH (c)<-[:MEMBER_OF]-(v:Verb)
WHERE v.id = $verb OR $verb IS NULL
WITH c.key AS key, c.tables AS tables, k.lexicons AS lexicons, v
MATCH (v)-[:HAS_ENTRY]->(e:Entry)
WHERE e.resource IN lexicons
WITH key, tables, lexicons, v.id AS member, count(*) AS readings ORDER BY readings, member SKIP 0
WITH key, tables, lexicons, head(collect(member)) AS typical
MATCH (:Verb {id: typical})-[:HAS_ENTRY]->(e:Entry)
WHERE e.resource IN lexicons
UNWIND e.groups AS ladl
WITH key, tables, ladl, coalesce(e.example, e.name) AS example
WHERE ladl IN tables
WITH key, ladl + ': ' + example AS reading ORDER BY reading SKIP 0
WITH key, collect(reading) AS examples
MATCH (c:VerbClass {key: key})
// Include: class_row
     , examples
ORDER BY size DESC, id SKIP $skip LIMIT $limit
