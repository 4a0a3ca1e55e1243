// The thematic grid of a class in each of its tables, and the frames that are fully linked.
// $class (class): the id of the class
// $classification (classification, optional): another than the main one
// Needs: linking
MATCH (c:VerbClass {id: $class})<-[:OF_CLASS]-(g:Grid)
WHERE c.classification = $classification
RETURN g.ladl_table AS `table`, g.roles AS roles, g.linked AS linked, g.ambiguous AS ambiguous
ORDER BY g.ladl_table
