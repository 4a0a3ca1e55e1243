// The classes of a verb, the smallest and so the most telling first.
// $verb (verb): the verb
// $classification (classification, optional): another than the main one
// $skip (count = 0): rows to pass over
// $limit (count = all): the most rows to give
// Needs: classes
MATCH (:Verb {id: $verb})-[:MEMBER_OF]->(c:VerbClass)
WHERE c.classification = $classification
OPTIONAL MATCH (n:Note {kind: 'name', status: 'current', class_id: c.id})
RETURN c.id AS id, n.text AS name, c.tables AS tables, c.frames AS frames,
       c.features AS features, c.size AS size, c.stability AS stability, c.verbs AS verbs
ORDER BY size, id SKIP $skip LIMIT $limit
