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
// Include: class_row
ORDER BY size DESC, id SKIP $skip LIMIT $limit
