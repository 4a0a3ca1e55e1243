// The occurrences of a multiword unit, in the order of the text. The verb is the characters `start`
// to `stop`.
// $unit (unit): a unit as `units` gives it, after its language: fr:se trouver
// $head (text, optional): only those with this head in a complement
// $skip (count = 0): rows to pass over
// $limit (count = 50): the most rows to give
// Needs: senses
MATCH (u:Unit {id: $unit})
UNWIND u.structures AS key
MATCH (o:Structure {key: key})-[h:HAS_COMPLEMENT]->(:Complement)
WHERE h.head = $head OR $head IS NULL
WITH DISTINCT key ORDER BY key SKIP $skip LIMIT $limit
// As optional matches, ladybug looks up these structures alone.
OPTIONAL MATCH (s:Structure {key: key})
OPTIONAL MATCH (s)-[:IN_SENTENCE]->(t:Sentence)
RETURN t.text AS text, s.start AS start, s.stop AS stop, s.frame AS frame,
  t.file AS file, t.number AS sentence
ORDER BY key
