// The classes of a verb, the smallest and so the most telling first.
// $verb (verb): the verb
// $classification (classification, optional): another than the main one
// $skip (count = 0): rows to pass over
// $limit (count = all): the most rows to give
// Needs: classes
MATCH (:Verb {id: $verb})-[:MEMBER_OF]->(c:VerbClass)
WHERE c.classification = $classification
// Include: class_row
ORDER BY size, id SKIP $skip LIMIT $limit
