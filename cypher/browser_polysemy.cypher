// For Neo4j Browser: a polysemous class, and how its first members stand in each of its tables.
// $class (class): the id of a class with several tables
// $members (count = 10): how many members to show
// $classification (classification, optional): another than the main one
// Needs: classes
MATCH (c:VerbClass {id: $class})<-[:MEMBER_OF]-(v:Verb)
WHERE c.classification = $classification
WITH c, v ORDER BY v.id LIMIT $members
MATCH path = (c)<-[:MEMBER_OF]-(v)-[:HAS_ENTRY]->(e:Entry)-[:IN_TABLE]->(t:LadlTable)
WHERE t.id IN c.tables
WITH path, e.id AS entry ORDER BY entry SKIP 0
RETURN path
