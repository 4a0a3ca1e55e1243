// The verb classes, the largest first: all, or those that have given tables and frames.
// $tables (tables = ): LADL tables or groups that a class must have, such as "4 32C"
// $frames (frames = ): frames that it must have, parted by spaces or semicolons
// $classification (classification, optional): another than the main one
// $skip (count = 0): rows to pass over
// $limit (count = all): the most rows to give
// Needs: classes
MATCH (c:VerbClass {classification: $classification})
WITH c, $tables AS wanted
WHERE size([own IN c.tables WHERE own IN wanted]) >= size(wanted)
  AND COUNT { MATCH (c)-[:HAS_FRAME]->(f:Frame) WHERE f.id IN $frames } = size($frames)
// Include: class_row
ORDER BY size DESC, id SKIP $skip LIMIT $limit
