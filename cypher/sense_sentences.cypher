// The occurrences of a sense, frame by frame. The verb is the characters `start` to `stop`.
// $sense (text): a sense as `senses` gives it, such as fi:pitää/12
// $skip (count = 0): rows to pass over
// $limit (count = 50): the most rows to give
// Needs: senses
MATCH (v:Verb)-[:HAS_CLUSTER]->(s:Cluster {id: $sense})
MATCH (v)-[:HAS_CLUSTER]->(f:Cluster)
WHERE f.height = 0 AND f.first >= s.first AND f.first <= s.last
UNWIND f.structures AS key
WITH f.first AS leaf, key ORDER BY leaf, key SKIP $skip LIMIT $limit
MATCH (o:Structure {key: key})-[:IN_SENTENCE]->(t:Sentence)
RETURN t.text AS text, o.start AS start, o.stop AS stop, o.frame AS frame,
  t.file AS file, t.number AS sentence
ORDER BY leaf, key
