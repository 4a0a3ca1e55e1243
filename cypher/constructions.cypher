// Each construction of each reading of a verb, in words and in the common notation. `roles` has
// one item for each slot.
// $verb (verb): the verb
// $lexicon (text, optional): only those of this lexicon
MATCH (:Verb {id: $verb})-[:HAS_ENTRY]->(e:Entry)-[r:HAS_CONSTRUCTION]->(c:Construction)
WHERE e.resource = $lexicon OR $lexicon IS NULL
RETURN e.id AS entry, r.name AS name, r.words AS words, c.id AS construction, r.roles AS roles
ORDER BY e.resource, size(entry), entry, r.number
