// A verb's senses, the most frequent first: a cut of its dendrogram. Each is named by its pattern,
// and has its best examples and the slots that a tenth of its occurrences fill, with their typical
// heads.
// $verb (verb): the verb
// $distance (fraction = 0.15): from 0, every minimal frame, to 1, a single sense
// $argumenthood (fraction = 0.3): the least mean argumenthood of a slot that is shown
// $unit (text, optional): only the senses of this unit, such as se trouver
// Needs: senses
MATCH (:Verb {id: $verb})-[:HAS_CLUSTER]->(s:Cluster)
WHERE s.height <= $distance AND s.parent_height > $distance AND (s.unit = $unit OR $unit IS NULL)
WITH 1 AS whole,
  collect({id: s.id, name: s.name, total: s.count, low: s.first, high: s.last}) AS senses
MATCH (:Verb {id: $verb})-[:HAS_CLUSTER]->(f:Cluster)
WHERE f.height = 0
WITH senses, f, f.first AS place
UNWIND senses AS s
WITH f, s, place WHERE place >= s.low AND place <= s.high
WITH f, s.id AS sense, s.name AS name, s.total AS total, s.low AS low, s.high AS high
OPTIONAL MATCH (f)-[e:FILLS]->(k:Sketch)
WITH sense, name, total, low, high, k.slot AS slot, e.head AS head,
  sum(e.count) AS n, sum(e.argumenthood) AS summed, sum(e.weight) AS weight
ORDER BY weight DESC, head SKIP 0
WITH sense, name, total, low, high, slot, sum(n) AS filled, sum(summed) AS score,
  coalesce(collect(head), []) AS heads
ORDER BY filled DESC, slot SKIP 0
WITH sense, name, total, low, high, collect(
  CASE WHEN filled * 10 >= total AND score >= $argumenthood * filled
  THEN {slot: slot, count: filled, argumenthood: round(score / filled, 2), heads: heads[..5]} END
) AS slots
MATCH (:Verb {id: $verb})-[:HAS_CLUSTER]->(f:Cluster)-[e:HAS_EXAMPLE]->(o:Structure)
  -[:IN_SENTENCE]->(t:Sentence)
WHERE f.first >= low AND f.first <= high
WITH sense, name, total, low, slots, t.text AS text, max(e.score) AS quality
ORDER BY quality DESC, text SKIP 0
WITH sense, name, total, low, slots, collect(text) AS examples
RETURN sense, name, total AS count, coalesce(slots, []) AS slots, examples[..3] AS examples
ORDER BY count DESC, low
