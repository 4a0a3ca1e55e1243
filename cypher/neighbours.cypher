// The verbs that take complements most like a verb's, the nearest first. A rare verb has none.
// $verb (verb): the verb
// Needs: senses
MATCH (:Verb {id: $verb})-[:IN_FAMILY]->(:Family)-[near:NEAR]->(v:Verb)-[:IN_FAMILY]->(f:Family)
RETURN v.lemma AS verb, near.distance AS distance, f.count AS count, f.slots AS slots
ORDER BY distance, verb
