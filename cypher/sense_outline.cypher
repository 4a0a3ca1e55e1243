// A verb's sense dendrogram cut down to its most frequent minimal frames, in the order of its
// leaves. `height` is the distance at which each joins the next.
// $verb (verb): the verb
// $leaves (count = 40): how many minimal frames
// Needs: senses
MATCH (:Verb {id: $verb})-[:HAS_CLUSTER]->(leaf:Cluster)
WHERE leaf.first = leaf.last
WITH leaf ORDER BY leaf.count DESC, leaf.first LIMIT $leaves
WITH 1 AS whole,
     collect({id: leaf.id, name: leaf.name, count: leaf.count, place: leaf.first}) AS leaves
UNWIND leaves AS leaf
UNWIND leaves AS other
WITH leaf.id AS sense, leaf.name AS name, leaf.count AS count, leaf.place AS place,
     min(CASE WHEN other.place > leaf.place THEN other.place END) AS following
WITH 1 AS whole, collect({sense: sense, name: name, count: count, place: place,
                          following: coalesce(following, place)}) AS gaps
MATCH (:Verb {id: $verb})-[:HAS_CLUSTER]->(c:Cluster)
WITH gaps, c.first AS low, c.last AS high, c.height AS height
UNWIND gaps AS gap
WITH gap, low, high, height WHERE low <= gap.place AND high >= gap.following
WITH gap.sense AS sense, gap.name AS name, gap.count AS count, gap.place AS place,
     min(height) AS height
RETURN sense, name, count, height
ORDER BY place
