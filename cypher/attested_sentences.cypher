// The best sentences of a verb's entries and frames. The verb is the characters `start` to `stop`.
// $verb (verb): the verb
// $entry (text, optional): only those of this entry, such as dicovalence:17380
// $frame (text, optional): only those of this frame, attested or learnt
// $skip (count = 0): rows to pass over
// $limit (count = all): the most rows to give
// Needs: attestation
MATCH (:Verb {id: $verb})-[:HAS_ATTESTATION]->(a:Attestation)-[x:HAS_EXAMPLE]->(s:Structure)
WHERE ($entry IN x.entries OR $entry IS NULL)
  AND (a.frame = $frame OR a.valency = $frame OR $frame IS NULL)
WITH s, a.frame AS frame, x.entries AS entries, x.score AS score
ORDER BY score DESC, s.key SKIP $skip LIMIT $limit
OPTIONAL MATCH (s)-[:IN_SENTENCE]->(t:Sentence)
RETURN t.text AS text, frame, entries, s.start AS start, s.stop AS stop, t.file AS file,
       t.number AS sentence, t.line AS line
ORDER BY score DESC, s.key
