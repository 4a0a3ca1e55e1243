// The occurrences of a sense, in the order of the text. The verb is the characters `start` to
// `stop`.
// $sense (sense): a sense as `senses` gives it
// $slot (text, optional): only those that fill this slot, such as obj or Ela
// $source (source, optional): one corpus only
// $skip (count = 0): rows to pass over
// $limit (count = 50): the most rows to give
// Needs: senses
MATCH (v:Verb)-[:HAS_CLUSTER]->(s:Cluster {id: $sense})
MATCH (v)-[:HAS_CLUSTER]->(f:Cluster)
WHERE f.height = 0 AND f.first >= s.first AND f.first <= s.last
WITH f
OPTIONAL MATCH (f)-[e:FILLS]->(k:Sketch) WHERE k.slot = $slot
WITH CASE WHEN $slot IS NULL THEN f.structures ELSE e.structures END AS keys
UNWIND keys AS key
OPTIONAL MATCH (c:Structure {key: key}) WHERE c.part = $source
WITH key, c.part AS part WHERE part = $source OR $source IS NULL
WITH key ORDER BY key SKIP $skip LIMIT $limit
// As optional matches, ladybug looks up these structures alone.
OPTIONAL MATCH (o:Structure {key: key})
OPTIONAL MATCH (o)-[:IN_SENTENCE]->(t:Sentence)
RETURN t.text AS text, o.start AS start, o.stop AS stop, o.frame AS frame,
  t.file AS file, t.number AS sentence
ORDER BY key
