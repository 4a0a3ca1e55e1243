// The classes that join a LADL table with others, so that their verbs have several readings.
// `examples` shows those readings for one member: the one that has the fewest others.
// $table (table, optional): the table; without it, all classes with several
// $verb (verb, optional): only the classes of this verb, with its own examples
// $classification (classification, optional): another than the main one
// $skip (count = 0): rows to pass over
// $limit (count = all): the most rows to give
// Needs: classes
MATCH (c:VerbClass {classification: $classification})<-[:MEMBER_OF]-(v:Verb)
WHERE size(c.tables) > 1 AND ($table IN c.tables OR $table IS NULL)
  AND (v.id = $verb OR $verb IS NULL)
MATCH (v)-[:HAS_ENTRY]->(e:Entry)-[:IN_TABLE]->(:LadlTable)
WITH c, v.id AS member, count(*) AS readings ORDER BY readings, member SKIP 0
WITH c, head(collect(member)) AS typical
MATCH (v:Verb {id: typical})-[:HAS_ENTRY]->(e:Entry)-[:IN_TABLE]->(t:LadlTable)
WHERE t.id IN c.tables
WITH c, t.id + ': ' + coalesce(e.example, e.name) AS example ORDER BY example SKIP 0
WITH c, collect(example) AS examples
OPTIONAL MATCH (n:Note {kind: 'name', status: 'current', class_id: c.id})
RETURN c.id AS id, n.text AS name, c.tables AS tables, c.frames AS frames, c.size AS size,
       examples, c.verbs AS verbs
ORDER BY size DESC, id SKIP $skip LIMIT $limit
