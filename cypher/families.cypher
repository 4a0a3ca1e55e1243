// Families of verbs that take like complements, the most frequent first: a cut of the dendrogram
// of verbs. `slots` are those that its verbs fill, on average, in a fifth of their occurrences.
// $distance (fraction = 0.35): from 0, every verb alone, to 1, a single family
// $language (language, optional): one language only, such as fi
// $skip (count = 0): rows to pass over
// $limit (count = all): the most rows to give
// Needs: senses
MATCH (f:Family)
WHERE f.height <= $distance AND f.parent_height > $distance
  AND (f.language = $language OR $language IS NULL)
RETURN f.id AS family, f.language AS language, f.last - f.first + 1 AS size, f.count AS count,
  f.slots AS slots, f.verbs AS verbs
ORDER BY language, count DESC, f.name SKIP $skip LIMIT $limit
