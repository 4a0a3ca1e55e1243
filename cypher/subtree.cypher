// The hierarchy of the classes of a LADL table (Figure 2 of the French paper), or of all classes.
// Each class comes after its `parents`.
// $table (table, optional): the table
// $classification (classification, optional): another than the main one
// Needs: classes
MATCH (c:VerbClass {classification: $classification})
WHERE $table IN c.tables OR $table IS NULL
OPTIONAL MATCH (c)-[:SUBCLASS_OF]->(p:VerbClass)
WHERE $table IN p.tables OR $table IS NULL
WITH c, p.id AS parent ORDER BY parent SKIP 0
WITH c, coalesce(collect(parent), []) AS parents
// Include: class_row
     , parents
ORDER BY size DESC, id
