// The sentences in which a verb occurs, one row an occurrence, in the order of the text. The verb
// is the characters `start` to `stop`, and its complements' heads `head_starts` to `head_stops`.
// $verb (verb): the verb
// $frame (text, optional): only in this case frame
// $source (source, optional): one corpus only
// $skip (count = 0): rows to pass over
// $limit (count = 50): the most rows to give
// Looks up: $frequent
MATCH (v:Verb {id: $verb})<-[r:OF_VERB]-(s:Structure)
WHERE (s.frame = $frame OR $frame IS NULL) AND (s.part = $source OR $source IS NULL)
// If $frequent: HINT s JOIN (v JOIN r)
WITH s ORDER BY s.key SKIP $skip LIMIT $limit
// As optional matches, ladybug follows the edges of these structures alone.
OPTIONAL MATCH (s)-[:IN_SENTENCE]->(t:Sentence)
OPTIONAL MATCH (s)-[h:HAS_COMPLEMENT]->(:Complement)
WITH s.key AS key, s.frame AS frame, t.text AS text, s.start AS start, s.stop AS stop,
     t.file AS file, t.number AS sentence, t.line AS line, h.position AS position,
     h.head AS head, h.head_start AS head_start, h.head_stop AS head_stop
ORDER BY key, position SKIP 0
WITH key, frame, text, start, stop, file, sentence, line, collect(head) AS heads,
     collect(head_start) AS head_starts, collect(head_stop) AS head_stops
RETURN text, frame, coalesce(heads, []) AS heads, start, stop,
       coalesce(head_starts, []) AS head_starts, coalesce(head_stops, []) AS head_stops,
       file, sentence, line
ORDER BY key
