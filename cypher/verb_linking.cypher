// The role of each complement of each Dicovalence entry of a verb, in each LADL table whose
// reading the entry has, and what it rests on. An entry that fits no table has no row.
// $verb (verb): the verb
// $table (table, optional): only this reading
// Needs: linking
MATCH (:Verb {id: $verb})-[:HAS_ENTRY]->(e:Entry)<-[:OF_ENTRY]-(r:EntryRole)
WHERE r.ladl_table = $table OR $table IS NULL
OPTIONAL MATCH (r)<-[:OVERRULES]-(l:Linking)
RETURN r.ladl_table AS `table`, e.number AS entry, e.name AS reading, r.complement AS complement,
       CASE WHEN l.id IS NULL THEN r.role ELSE l.role END AS role,
       CASE WHEN l.id IS NULL THEN r.basis ELSE 'note' END AS basis,
       coalesce(l.evidence, r.evidence) AS evidence, e.example AS example
ORDER BY r.ladl_table, e.line, r.slot
