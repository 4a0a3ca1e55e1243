// The classes just below a class: they have more properties and fewer verbs.
// $class (class): the id of the class
// $classification (classification, optional): another than the main one
// Needs: classes
MATCH (given:VerbClass {id: $class})<-[:SUBCLASS_OF]-(c:VerbClass)
WHERE given.classification = $classification
// Include: class_row
ORDER BY size DESC, id
