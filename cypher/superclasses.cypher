// The classes just above a class: they have fewer properties and more verbs.
// $class (class): the id of the class
// $classification (classification, optional): another than the main one
// Needs: classes
MATCH (given:VerbClass {id: $class})-[:SUBCLASS_OF]->(c:VerbClass)
WHERE given.classification = $classification
OPTIONAL MATCH (n:Note {kind: 'name', status: 'current', class_id: c.id})
RETURN c.id AS id, n.text AS name, c.tables AS tables, c.frames AS frames,
       c.features AS features, c.size AS size, c.stability AS stability, c.verbs AS verbs
ORDER BY size DESC, id
