// For Neo4j Browser: the hierarchy of a table's classes (Figure 2 of the French paper).
// $table (table = 4): the table
// $classification (classification, optional): another than the main one
// Needs: classes
MATCH (:LadlTable {id: $table})<-[:IN_TABLE]-(c:VerbClass)
WHERE c.classification = $classification
MATCH path = (c)-[:SUBCLASS_OF]->(p:VerbClass)
WHERE $table IN p.tables
WITH path, c.id AS child, p.id AS parent ORDER BY child, parent SKIP 0
RETURN path
