// How often a verb occurs in each corpus.
// $verb (verb): the verb
MATCH (:Verb {id: $verb})-[:HAS_USAGE]->(u:Usage)
MATCH (s:Source)
WHERE s.id = u.part
RETURN s.name AS source, u.count AS count
ORDER BY count DESC, source
