// The sentences behind a verb's counts in `objects`, one row an object, the shortest first.
// The verb is the characters `start` to `stop`, the object `head_start` to `head_stop`.
// $verb (verb): the verb
// $kind (text, optional): only partitive, total or negated objects
// $noun (text, optional): only this object
// $preset (text = default): default or paper, which say what clauses and objects count
// $moods (texts, optional): only these moods, such as Ind Cnd Imp
// $voices (texts, optional): only these voices: Act, Pass
// $clauses (texts, optional): only verbs attached by these relations, such as root ccomp advcl
// $source (source, optional): one corpus only
// $skip (count = 0): rows to pass over
// $limit (count = 20): the most rows to give
MATCH (:Verb {id: $verb})<-[:OF_VERB]-(s:Structure)
MATCH (s)-[h:HAS_COMPLEMENT]->(c:Complement)
WHERE c.function IN ['obj', 'iobj'] AND h.object_case IS NOT NULL
  AND (h.head = $noun OR $noun IS NULL) AND (s.part = $source OR $source IS NULL)
  AND CASE WHEN $preset = 'paper'
    THEN coalesce(h.quantity, '') <> 'numeral' AND (s.inflected OR s.negation = 'verb')
      AND s.mood IN coalesce($moods, ['Ind', 'Cnd'])
      AND s.voice IN coalesce($voices, ['Act'])
      AND s.clause IN coalesce($clauses, ['root', 'ccomp', 'xcomp'])
    ELSE coalesce(h.quantity, '') = '' AND NOT s.doubtful
      AND s.mood IN coalesce($moods, [s.mood])
      AND s.voice IN coalesce($voices, [s.voice])
      AND s.clause IN coalesce($clauses, [s.clause]) END
WITH s, h.head AS noun, h.head_start AS head_start, h.head_stop AS head_stop,
     h.position AS position, c.marker AS marker, CASE WHEN s.negation = 'verb' OR s.negation <> '' AND $preset <> 'paper'
  THEN 'negated' ELSE h.object_case END AS kind
WHERE kind = $kind OR $kind IS NULL
WITH s, noun, head_start, head_stop, position, marker, kind
ORDER BY s.sentence_length, s.key, position SKIP $skip LIMIT $limit
OPTIONAL MATCH (s)-[:IN_SENTENCE]->(t:Sentence)
RETURN kind, noun, marker, t.text AS text, s.start AS start, s.stop AS stop, head_start, head_stop,
       t.file AS file, t.number AS sentence, t.line AS line
ORDER BY s.sentence_length, s.key, position
