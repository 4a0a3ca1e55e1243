// The most frequent objects of a verb, each with its counts as `objects` makes them.
// $verb (verb): the verb
// $preset (default|paper = default): which clauses and objects count
// $moods (moods, optional): only these moods, such as Ind Cnd Imp
// $voices (voices, optional): only these voices: Act, Pass
// $clauses (clauses, optional): only verbs attached by these relations, such as root ccomp advcl
// $source (source, optional): one corpus only
// $skip (count = 0): rows to pass over
// $limit (count = 20): the most rows to give
// Looks up: $quantities, $negations, $keeps_uninflected, $keeps_doubtful, $kept_moods, $kept_voices, $kept_clauses
MATCH (:Verb {id: $verb})-[:HAS_OBJECTS]->(o:ObjectCount)
WHERE (o.part = $source OR $source IS NULL)
  AND o.quantity IN $quantities AND ($keeps_doubtful OR NOT o.doubtful)
  AND ($keeps_uninflected OR o.inflected OR o.negation = 'verb')
  AND o.mood IN coalesce($kept_moods, [o.mood]) AND o.voice IN coalesce($kept_voices, [o.voice])
  AND o.clause IN coalesce($kept_clauses, [o.clause])
UNWIND range(-size(o.heads), -1) AS i
WITH o.heads[i] AS noun, o.counts[i] AS count,
     CASE WHEN o.negation IN $negations THEN 'negated' ELSE o.object_case END AS kind
WITH noun,
     sum(CASE kind WHEN 'partitive' THEN count ELSE 0 END) AS partitive,
     sum(CASE kind WHEN 'total' THEN count ELSE 0 END) AS total,
     sum(CASE kind WHEN 'negated' THEN count ELSE 0 END) AS negated
RETURN noun, partitive, total, negated
ORDER BY partitive + total DESC, negated DESC, noun
SKIP $skip LIMIT $limit
