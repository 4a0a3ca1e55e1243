// The sentences behind a count of a sketch or a comparison, one row a complement. The verb is the
// characters `start` to `stop`, and the head `head_start` to `head_stop`.
// $verb (verb): the verb
// $slot (text): the slot, such as obj or Ela
// $head (text, optional): only with this head in the slot
// $source (source, optional): one corpus only
// $skip (count = 0): rows to pass over
// $limit (count = 50): the most rows to give
// Needs: senses
MATCH (v:Verb {id: $verb})-[:HAS_SKETCH]->(k:Sketch {slot: $slot})
MATCH (c:Complement) WHERE c.id IN k.complements
MATCH (v)<-[:OF_VERB]-(o:Structure)
MATCH (o)-[h:HAS_COMPLEMENT]->(c)
WHERE (h.head = $head OR $head IS NULL) AND (o.part = $source OR $source IS NULL)
WITH o, h.head AS head, h.head_start AS head_start, h.head_stop AS head_stop
ORDER BY o.key, head_start SKIP $skip LIMIT $limit
// As an optional match, ladybug follows the edges of these structures alone.
OPTIONAL MATCH (o)-[:IN_SENTENCE]->(t:Sentence)
RETURN t.text AS text, o.start AS start, o.stop AS stop, head, head_start, head_stop,
  t.file AS file, t.number AS sentence
ORDER BY o.key, head_start
