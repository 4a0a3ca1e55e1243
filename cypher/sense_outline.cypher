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
MATCH (:Verb {id: $verb})-[:HAS_CLUSTER]->(c:Cluster)
WHERE c.first <= place AND c.last >= coalesce(following, place)
WITH sense, name, count, place, min(c.height) AS height
RETURN sense, name, count, height
ORDER BY place
