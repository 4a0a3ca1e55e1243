// For Neo4j Browser: a class with its frames and their complements.
// $class (class): the id of the class
// $classification (classification, optional): another than the main one
// Needs: classes
MATCH path = (c:VerbClass {id: $class})-[:HAS_FRAME]->(f:Frame)-[:HAS_COMPLEMENT]->(s:Complement)
WHERE c.classification = $classification
WITH path, f.id AS frame, s.id AS slot ORDER BY frame, slot SKIP 0
RETURN path
