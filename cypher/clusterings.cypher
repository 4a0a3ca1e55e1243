// For each language, the size of what `cluster` found.
// Needs: senses
MATCH (v:Verb)-[:HAS_CLUSTER]->(root:Cluster)
WHERE root.parent_height > 1
RETURN v.language AS language, count(*) AS verbs, sum(root.count) AS structures,
  sum(root.last + 1) AS minimal_frames
ORDER BY language
