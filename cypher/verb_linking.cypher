// The role of each complement of each entry of a verb, in each LADL table whose reading the entry
// has or in none, with how sure it is and what it rests on. An entry with no evidence has no row.
// $verb (verb): the verb
// $table (table, optional): only this reading
// Needs: roles
MATCH (:Verb {id: $verb})-[:HAS_ENTRY]->(e:Entry)<-[:OF_ENTRY]-(r:EntryRole)
WHERE r.ladl_table = $table OR $table IS NULL
OPTIONAL MATCH (r)<-[o:OVERRULES]-(l:Linking)
WITH e, r, l.id IS NOT NULL AS is_noted, coalesce(o.evidence, l.evidence, r.evidence) AS evidence,
     CASE WHEN l.id IS NULL THEN r.role WHEN l.status = 'set' THEN l.role END AS role
RETURN r.ladl_table AS `table`, e.number AS entry, e.name AS reading, r.complement AS complement,
       role, CASE WHEN is_noted THEN 'note' ELSE r.basis END AS basis,
       CASE WHEN NOT is_noted THEN r.confidence WHEN role IS NOT NULL THEN 1.0 END AS confidence,
       evidence, e.example AS example, e.id AS id
ORDER BY r.ladl_table IS NULL, r.ladl_table, e.resource, e.line, e.id, r.slot
