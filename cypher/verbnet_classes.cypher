// The classes of the imported VerbNets that list a verb.
// $verb (verb): the verb
MATCH (:Verb {id: $verb})-[:MEMBER_OF]->(c:VerbNetClass)
RETURN DISTINCT c.name AS verbnet, c.roles AS roles, c.tables AS tables
ORDER BY verbnet
