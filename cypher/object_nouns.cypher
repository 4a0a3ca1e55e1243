// The most frequent objects of a verb, each with its counts as `objects` makes them.
// $verb (verb): the verb
// $preset (default|paper = default): which clauses and objects count
// $moods (moods, optional): only these moods, such as Ind Cnd Imp
// $voices (voices, optional): only these voices: Act, Pass
// $clauses (clauses, optional): only verbs attached by these relations, such as root ccomp advcl
// $source (source, optional): one corpus only
// $skip (count = 0): rows to pass over
// $limit (count = 20): the most rows to give
MATCH (:Verb {id: $verb})-[:HAS_OBJECTS]->(o:ObjectCount)
WHERE (o.part = $source OR $source IS NULL)
  AND CASE WHEN $preset = 'paper'
    THEN o.quantity <> 'numeral' AND (o.inflected OR o.negation = 'verb')
      AND o.mood IN coalesce($moods, ['Ind', 'Cnd'])
      AND o.voice IN coalesce($voices, ['Act'])
      AND o.clause IN coalesce($clauses, ['root', 'ccomp', 'xcomp'])
    ELSE o.quantity = '' AND NOT o.doubtful
      AND o.mood IN coalesce($moods, [o.mood])
      AND o.voice IN coalesce($voices, [o.voice])
      AND o.clause IN coalesce($clauses, [o.clause]) END
UNWIND range(-size(o.heads), -1) AS i
WITH o.heads[i] AS noun, o.counts[i] AS count,
     CASE WHEN o.negation = 'verb' OR o.negation <> '' AND $preset <> 'paper'
       THEN 'negated' ELSE o.object_case END AS kind
WITH noun,
     sum(CASE kind WHEN 'partitive' THEN count ELSE 0 END) AS partitive,
     sum(CASE kind WHEN 'total' THEN count ELSE 0 END) AS total,
     sum(CASE kind WHEN 'negated' THEN count ELSE 0 END) AS negated
RETURN noun, partitive, total, negated
ORDER BY partitive + total DESC, negated DESC, noun
SKIP $skip LIMIT $limit
