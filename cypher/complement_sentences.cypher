// The sentences in which a verb has a complement, one row a complement, the shortest first.
// The verb is the characters `start` to `stop`, the head `head_start` to `head_stop`.
// $verb (verb): the verb
// $complement (text): a complement, such as obl:NP<Ela>
// $head (text, optional): only with this head
// $source (source, optional): one corpus only
// $skip (count = 0): rows to pass over
// $limit (count = 50): the most rows to give
MATCH (:Verb {id: $verb})<-[:OF_VERB]-(s:Structure)
MATCH (s)-[h:HAS_COMPLEMENT]->(:Complement {id: $complement})
WHERE (h.head = $head OR $head IS NULL) AND (s.part = $source OR $source IS NULL)
WITH s, h.head AS head, h.head_start AS head_start, h.head_stop AS head_stop,
     h.position AS position
ORDER BY s.sentence_length, s.key, position SKIP $skip LIMIT $limit
OPTIONAL MATCH (s)-[:IN_SENTENCE]->(t:Sentence)
RETURN head, t.text AS text, s.start AS start, s.stop AS stop, head_start, head_stop,
       t.file AS file, t.number AS sentence, t.line AS line
ORDER BY s.sentence_length, s.key, position
