// One class. Its depth counts the classes on the longest path down to it.
// $class (class): the id of the class
// $classification (classification, optional): another than the main one
// Needs: classes
MATCH (c:VerbClass {id: $class})
WHERE c.classification = $classification
// Include: class_row
     , c.depth AS depth, c.classification AS classification
