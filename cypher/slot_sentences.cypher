// The sentences behind a count of a sketch or a comparison, one row a complement. The verb is the
// characters `start` to `stop`, and the head `head_start` to `head_stop`.
// $verb (verb): the verb
// $slot (text): the slot, such as obj or Ela
// $head (text, optional): only with this head in the slot
// $source (source, optional): one corpus only
// $skip (count = 0): rows to pass over
// $limit (count = 50): the most rows to give
// Needs: senses
// Looks up: $slot_complements, $frequent
MATCH (v:Verb {id: $verb})<-[r:OF_VERB]-(o:Structure)-[h:HAS_COMPLEMENT]->(c:Complement)
WHERE c.id IN $slot_complements AND (h.head = $head OR $head IS NULL)
// If $frequent and not $head: HINT ((o JOIN (v JOIN r)) JOIN h) JOIN c
// If $frequent and $head: HINT ((v JOIN r) JOIN o) JOIN (c JOIN h)
WITH o, h.position AS position
WHERE (o.part = $source OR $source IS NULL)
WITH o, position ORDER BY o.key, position SKIP $skip LIMIT $limit
// As optional matches, ladybug reads the rest for this page alone.
OPTIONAL MATCH (o)-[:IN_SENTENCE]->(t:Sentence)
OPTIONAL MATCH (o)-[e:HAS_COMPLEMENT]->(:Complement)
WITH o, t, e, position WHERE e.position = position
RETURN t.text AS text, o.start AS start, o.stop AS stop, e.head AS head,
  e.head_start AS head_start, e.head_stop AS head_stop, t.file AS file, t.number AS sentence
ORDER BY o.key, position
