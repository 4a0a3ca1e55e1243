// The verbs of a class, each with the examples of its readings in the class's tables.
// $class (class): the id of the class
// $classification (classification, optional): another than the main one
// $skip (count = 0): rows to pass over
// $limit (count = all): the most rows to give
// Needs: classes
MATCH (c:VerbClass {id: $class})<-[:MEMBER_OF]-(v:Verb)
WHERE c.classification = $classification
OPTIONAL MATCH (v)-[:HAS_ENTRY]->(e:Entry)-[:IN_TABLE]->(t:LadlTable)
WHERE t.id IN c.tables AND e.example <> ''
WITH v.lemma AS verb, t.id + ': ' + e.example AS example ORDER BY example SKIP 0
RETURN verb, coalesce(collect(example), []) AS examples
ORDER BY verb SKIP $skip LIMIT $limit
