// The readings of a verb: its entries in Dicovalence, then its rows in the LADL tables.
// $verb (verb): the verb
MATCH (:Verb {id: $verb})-[:HAS_ENTRY]->(e:Entry)
OPTIONAL MATCH (e)-[:HAS_FRAME]->(f:Frame)
WITH e, f.id AS frame ORDER BY frame SKIP 0
WITH e, coalesce(collect(frame), []) AS frames
OPTIONAL MATCH (e)-[:IN_TABLE]->(t:LadlTable)
RETURN e.id AS entry, t.id AS ladl, frames, e.gloss AS gloss, e.example AS example
ORDER BY e.resource, ladl, size(entry), entry
