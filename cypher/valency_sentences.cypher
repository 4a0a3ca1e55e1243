// The occurrences behind the count of a learnt frame, in the order of the text, each with its
// whole case frame. The verb is the characters `start` to `stop`.
// $verb (verb): the verb
// $frame (text): a frame as `valency` gives it
// $source (source, optional): one corpus only
// $skip (count = 0): rows to pass over
// $limit (count = 50): the most rows to give
// Needs: valency
MATCH (:Verb {id: $verb})-[:HAS_VALENCY]->(x:Valency {frame: $frame})
UNWIND x.case_frames AS case_frame
MATCH (:Verb {id: $verb})<-[:OF_VERB]-(s:Structure)
WHERE s.frame = case_frame AND (s.part = $source OR $source IS NULL)
WITH s ORDER BY s.key SKIP $skip LIMIT $limit
// As an optional match, ladybug follows the edges of these structures alone.
OPTIONAL MATCH (s)-[:IN_SENTENCE]->(t:Sentence)
RETURN t.text AS text, s.start AS start, s.stop AS stop, s.frame AS frame, t.file AS file,
  t.number AS sentence, t.line AS line
ORDER BY s.key
