// The classes that have one table and several frames: alike in meaning and varied in syntax, so
// that roles can be linked to their complements (section 6.2 of the French paper).
// $table (table, optional): the table
// $min_frames (count = 3): the fewest frames
// $classification (classification, optional): another than the main one
// $skip (count = 0): rows to pass over
// $limit (count = all): the most rows to give
// Needs: classes
MATCH (c:VerbClass {classification: $classification})
WHERE size(c.tables) = 1 AND size(c.frames) >= $min_frames
  AND ($table IN c.tables OR $table IS NULL)
OPTIONAL MATCH (n:Note {kind: 'name', status: 'current', class_id: c.id})
RETURN c.id AS id, n.text AS name, c.tables AS tables, c.frames AS frames,
       c.features AS features, c.size AS size, c.stability AS stability, c.verbs AS verbs
ORDER BY size DESC, id SKIP $skip LIMIT $limit
