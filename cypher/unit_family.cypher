// The family that a multiword unit is in at a distance. A rare unit has none.
// $unit (unit): a unit as `units` gives it, after its language: fr:se trouver
// $distance (fraction = 0.35): from 0, the unit alone, to 1, all verbs
// Needs: senses
MATCH (:Unit {id: $unit})-[:IN_FAMILY]->(leaf:Family)
MATCH (f:Family {language: leaf.language})
WHERE f.height <= $distance AND f.parent_height > $distance
  AND f.first <= leaf.first AND f.last >= leaf.first
RETURN f.id AS family, f.language AS language, f.last - f.first + 1 AS size, f.count AS count,
  f.slots AS slots, f.verbs AS verbs
