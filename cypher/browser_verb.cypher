// For Neo4j Browser: a verb with its readings, and their frames and tables.
// $verb (verb): the verb
MATCH path = (:Verb {id: $verb})-[:HAS_ENTRY]->(e:Entry)-[:HAS_FRAME|IN_TABLE]->(target)
WITH path, e.id AS entry, target.id AS reached ORDER BY entry, reached SKIP 0
RETURN path
