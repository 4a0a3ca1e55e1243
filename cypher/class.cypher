// One class. Its depth counts the classes on the longest path down to it.
// $class (class): the id of the class
// $classification (classification, optional): another than the main one
// Needs: classes
MATCH (c:VerbClass {id: $class})
WHERE c.classification = $classification
OPTIONAL MATCH (n:Note {kind: 'name', status: 'current', class_id: c.id})
RETURN c.id AS id, n.text AS name, c.tables AS tables, c.frames AS frames,
       c.features AS features, c.size AS size, c.stability AS stability, c.verbs AS verbs,
       c.depth AS depth, c.classification AS classification
