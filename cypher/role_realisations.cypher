// Where a role is realised: each complement that has it, with the classes in which it does.
// $role (role): such as Experiencer
// $table (table, optional): only in this table
// $classification (classification, optional): another than the main one
// $skip (count = 0): rows to pass over
// $limit (count = all): the most rows to give
// Needs: linking
MATCH (:Role {id: $role})<-[:HAS_ROLE]-(l:Linking {variant: ''})-[:OF_CLASS]->(c:VerbClass)
WHERE c.classification = $classification AND (l.ladl_table = $table OR $table IS NULL)
WITH DISTINCT l.ladl_table AS ladl_table, l.frame AS frame, l.complement AS complement, c.id AS id
ORDER BY id SKIP 0
WITH ladl_table, frame, complement, collect(id) AS ids
RETURN ladl_table AS `table`, frame, complement, size(ids) AS classes, ids
ORDER BY classes DESC, ladl_table, frame, complement SKIP $skip LIMIT $limit
