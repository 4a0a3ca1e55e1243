// The classes just above a class: they have fewer properties and more verbs.
// $class (class): the id of the class
// $classification (classification, optional): another than the main one
// Needs: classes
MATCH (given:VerbClass {id: $class})-[:SUBCLASS_OF]->(c:VerbClass)
WHERE given.classification = $classification
// Include: class_row
ORDER BY size DESC, id
