// The sentences in which a verb has a complement, one row a complement, the shortest first.
// The verb is the characters `start` to `stop`, the head `head_start` to `head_stop`.
// $verb (verb): the verb
// $complement (complement): a complement, such as obl:NP<Ela>
// $head (text, optional): only with this head
// $source (source, optional): one corpus only
// $skip (count = 0): rows to pass over
// $limit (count = 50): the most rows to give
// Looks up: $frequent
MATCH (v:Verb {id: $verb})<-[r:OF_VERB]-(s:Structure)-[h:HAS_COMPLEMENT]->(c:Complement)
WHERE c.id = $complement AND (h.head = $head OR $head IS NULL)
// If $frequent and not $head: HINT ((s JOIN (v JOIN r)) JOIN h) JOIN c
// If $frequent and $head: HINT ((v JOIN r) JOIN s) JOIN (c JOIN h)
WITH s, h.position AS position
WHERE (s.part = $source OR $source IS NULL)
WITH s, position
ORDER BY s.sentence_length, s.key, position SKIP $skip LIMIT $limit
// The rest is read for this page alone. Only optional matches make ladybug do so.
OPTIONAL MATCH (s)-[:IN_SENTENCE]->(t:Sentence)
OPTIONAL MATCH (s)-[e:HAS_COMPLEMENT]->(k:Complement)
WITH s, t, e, k, position
WHERE e.position = position
RETURN e.head AS head, t.text AS text, s.start AS start, s.stop AS stop,
       e.head_start AS head_start, e.head_stop AS head_stop,
       t.file AS file, t.number AS sentence, t.line AS line
ORDER BY s.sentence_length, s.key, position
