// The sentences behind a verb's counts in `objects`, one row an object, the shortest first.
// The verb is the characters `start` to `stop`, the object `head_start` to `head_stop`.
// $verb (verb): the verb
// $kind (partitive|total|negated, optional): only these objects
// $noun (text, optional): only this object
// $preset (default|paper = default): which clauses and objects count
// $moods (moods, optional): only these moods, such as Ind Cnd Imp
// $voices (voices, optional): only these voices: Act, Pass
// $clauses (clauses, optional): only verbs attached by these relations, such as root ccomp advcl
// $source (source, optional): one corpus only
// $skip (count = 0): rows to pass over
// $limit (count = 20): the most rows to give
// Looks up: $quantities, $negations, $keeps_uninflected, $keeps_doubtful, $kept_moods, $kept_voices, $kept_clauses
MATCH (:Verb {id: $verb})-[h:HAS_OBJECT_IN]->(s:Structure)
WHERE (h.head = $noun OR $noun IS NULL) AND (s.part = $source OR $source IS NULL)
  // Outside a CASE, these take ladybug ten times as long.
  AND CASE WHEN h.quantity IN $quantities AND ($keeps_doubtful OR NOT s.doubtful)
    AND ($keeps_uninflected OR s.inflected OR s.negation = 'verb')
    AND s.mood IN coalesce($kept_moods, [s.mood]) AND s.voice IN coalesce($kept_voices, [s.voice])
    AND s.clause IN coalesce($kept_clauses, [s.clause]) THEN true ELSE false END
WITH s, h.head AS noun, h.head_start AS head_start, h.head_stop AS head_stop,
     CASE WHEN s.negation IN $negations THEN 'negated' ELSE h.object_case END AS kind
WHERE kind = $kind OR $kind IS NULL
WITH s, noun, head_start, head_stop, kind
ORDER BY s.sentence_length, s.key, head_start SKIP $skip LIMIT $limit
// Only an optional match makes ladybug follow the edges of this page alone.
OPTIONAL MATCH (s)-[:IN_SENTENCE]->(t:Sentence)
RETURN kind, noun, t.text AS text, s.start AS start, s.stop AS stop, head_start, head_stop,
       t.file AS file, t.number AS sentence, t.line AS line
ORDER BY s.sentence_length, s.key, head_start
