// Object marking: each verb's partitive and total objects, and the category that they put it in.
// Objects of negated clauses are counted apart.
// $verb (verb, optional): this verb only
// $language (language, optional): a language code, such as fi
// $category (partitive|total|mixed, optional): only these verbs
// $min_count (count = 1): the fewest partitive and total objects that a verb needs
// $partitive (fraction = 0.85): the share from which a verb is partitive
// $total (fraction = 0.65): the share from which a verb is total
// $preset (default|paper = default): which clauses and objects count
// $moods (moods, optional): only these moods, such as Ind Cnd Imp
// $voices (voices, optional): only these voices: Act, Pass
// $clauses (clauses, optional): only verbs attached by these relations, such as root ccomp advcl
// $source (source, optional): one corpus only
// $skip (count = 0): rows to pass over
// $limit (count = all): the most rows to give
// Looks up: $quantities, $negations, $keeps_uninflected, $keeps_doubtful, $kept_moods, $kept_voices, $kept_clauses
MATCH (o:ObjectCount)
WHERE (o.language + ':' + o.verb = $verb OR $verb IS NULL)
  AND (o.language = $language OR $language IS NULL) AND (o.part = $source OR $source IS NULL)
  AND o.quantity IN $quantities AND ($keeps_doubtful OR NOT o.doubtful)
  AND ($keeps_uninflected OR o.inflected OR o.negation = 'verb')
  AND o.mood IN coalesce($kept_moods, [o.mood]) AND o.voice IN coalesce($kept_voices, [o.voice])
  AND o.clause IN coalesce($kept_clauses, [o.clause])
WITH o.verb AS verb, o.language AS language, o.count AS count,
     CASE WHEN o.negation IN $negations THEN 'negated' ELSE o.object_case END AS kind
WITH verb, language,
     sum(CASE kind WHEN 'partitive' THEN count ELSE 0 END) AS partitive,
     sum(CASE kind WHEN 'total' THEN count ELSE 0 END) AS total,
     sum(CASE kind WHEN 'negated' THEN count ELSE 0 END) AS negated
WHERE partitive + total >= $min_count AND partitive + total > 0
WITH verb, language, partitive, total, negated, toFloat(partitive + total) AS counted
WITH verb, language, partitive, total, negated, counted,
     CASE WHEN toFloat(partitive) / counted >= $partitive THEN 'partitive'
          WHEN toFloat(total) / counted >= $total THEN 'total' ELSE 'mixed' END AS category
WHERE category = $category OR $category IS NULL
RETURN verb, partitive, total, category, toFloat(partitive) / counted AS partitive_share, negated,
       language
ORDER BY partitive + total DESC, verb, language
SKIP $skip LIMIT $limit
