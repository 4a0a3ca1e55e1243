// The frames whose linking depends on the preposition: a role stands elsewhere under another
// preposition, or the prepositional object has another role.
// $table (table, optional): only in this table
// $role (role, optional): only this role
// $classification (classification, optional): another than the main one
// $skip (count = 0): rows to pass over
// $limit (count = all): the most rows to give
// Needs: linking
MATCH (l:Linking {decides: true})-[:OF_CLASS]->(c:VerbClass)
WHERE c.classification = $classification AND (l.ladl_table = $table OR $table IS NULL)
  AND (l.role = $role OR $role IS NULL)
RETURN c.id AS id, l.ladl_table AS `table`, l.variant AS frame, l.role AS role,
       l.complement AS complement, l.support AS support, l.verbs AS verbs
ORDER BY l.ladl_table, c.size DESC, c.id, l.frame, l.role, l.place, l.support DESC, l.id
SKIP $skip LIMIT $limit
