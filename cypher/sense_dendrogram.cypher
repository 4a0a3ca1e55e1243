// A verb's whole sense dendrogram, each node before its branches. A node spans the leaves `first`
// to `last`; a leaf, at height 0, is a minimal frame.
// $verb (verb): the verb
// Needs: senses
MATCH (:Verb {id: $verb})-[:HAS_CLUSTER]->(c:Cluster)
RETURN c.id AS sense, c.name AS name, c.height AS height, c.parent_height AS parent_height,
  c.first AS first, c.last AS last, c.count AS count,
  c.linkage AS linkage, c.correlation AS correlation
ORDER BY first, last DESC
