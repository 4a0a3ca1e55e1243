// A language's dendrogram of verbs cut down to the most frequent ones, in the order of its leaves.
// `height` is the distance at which each joins the next.
// $language (language): the language, such as fi
// $leaves (count = 60): how many verbs
// Needs: senses
MATCH (leaf:Family {language: $language})
WHERE leaf.first = leaf.last
WITH leaf ORDER BY leaf.count DESC, leaf.first LIMIT $leaves
WITH 1 AS whole,
     collect({name: head(leaf.verbs), count: leaf.count, place: leaf.first}) AS leaves
UNWIND leaves AS leaf
UNWIND leaves AS other
WITH leaf.name AS verb, leaf.count AS count, leaf.place AS place,
     min(CASE WHEN other.place > leaf.place THEN other.place END) AS following
MATCH (f:Family {language: $language})
WHERE f.first <= place AND f.last >= coalesce(following, place)
WITH verb, count, place, min(f.height) AS height
RETURN verb, count, height
ORDER BY place
