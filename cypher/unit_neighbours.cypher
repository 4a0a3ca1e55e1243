// The verbs and units that take complements most like a multiword unit's, the nearest first.
// $unit (unit): a unit as `units` gives it, after its language: fr:se trouver
// Needs: senses
MATCH (:Unit {id: $unit})-[:IN_FAMILY]->(:Family)-[near:NEAR]->(f:Family)
RETURN f.name AS verb, near.distance AS distance, f.count AS count, f.slots AS slots
ORDER BY distance, verb
