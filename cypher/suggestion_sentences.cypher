// The sentences that have a suggested frame, those of about ten words first. The verb is the characters `start`
// to `stop`.
// $verb (verb): the verb
// $frame (frame): a frame that the query suggestions gives for it
// $skip (count = 0): rows to pass over
// $limit (count = 50): the most rows to give
// Needs: audit
MATCH (g:Suggestion {verb: $verb, frame: $frame})
UNWIND g.case_frames AS wanted
WITH DISTINCT wanted
MATCH (:Verb {id: $verb})<-[:OF_VERB]-(s:Structure)
WHERE s.frame = wanted
WITH s, abs(s.sentence_length - 10) AS distance ORDER BY distance, s.key SKIP $skip LIMIT $limit
OPTIONAL MATCH (s)-[:IN_SENTENCE]->(t:Sentence)
RETURN t.text AS text, s.frame AS frame, s.start AS start, s.stop AS stop, t.file AS file,
       t.number AS sentence, t.line AS line
ORDER BY distance, s.key
