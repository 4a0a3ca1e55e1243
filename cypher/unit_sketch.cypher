// A multiword unit's slots, the most frequent first, each with its heads ranked by logDice.
// `share` is the slot's count for each occurrence of the unit.
// $unit (unit): a unit as `units` gives it, after its language: fr:se trouver
// $heads (count = 10): the most heads to give for a slot; 100 are stored
// Needs: senses
MATCH (:Unit {id: $unit})-[:HAS_SKETCH]->(s:Sketch)
// Lists start at 0 in one engine and at 1 in the other, but both count back from -1.
UNWIND range(-size(s.heads), -1) AS i
WITH s, i WHERE size(s.heads) + i < $heads
RETURN s.slot AS slot, s.count AS slot_count, s.share AS share, s.argumenthood AS argumenthood,
  s.heads[i] AS head, s.counts[i] AS count, s.scores[i] AS log_dice
ORDER BY slot_count DESC, slot, i
