// The frames in which one complement realises different participants, with a row for each role:
// the subject of an intransitive may be the stimulus or the experiencer.
// $table (table, optional): only in this table
// $frame (frame, optional): only this frame
// $classification (classification, optional): another than the main one
// $skip (count = 0): rows to pass over
// $limit (count = all): the most rows to give
// Needs: linking
MATCH (l:Linking {status: 'ambiguous', variant: ''})-[:OF_CLASS]->(c:VerbClass)
WHERE c.classification = $classification AND (l.ladl_table = $table OR $table IS NULL)
  AND (l.frame = $frame OR $frame IS NULL)
RETURN c.id AS id, c.size AS size, l.ladl_table AS `table`, l.frame AS frame,
       l.complement AS complement, l.role AS role, l.support AS support, l.verbs AS verbs
ORDER BY l.ladl_table, c.size DESC, c.id, l.frame, l.place, l.support DESC, l.id
SKIP $skip LIMIT $limit
