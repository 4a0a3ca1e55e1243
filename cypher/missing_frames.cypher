// The frames that the corpora establish for a verb and that none of its entries has, by count
// times share of the verb. `listed_in` names the other lexicons that have the frame.
// $verb (verb, optional): only this verb
// $lexicon (lexicon, optional): another than each verb's principal one
// $source (source, optional): one corpus only
// $skip (count = 0): rows to pass over
// $limit (count = all): the most rows to give
// Needs: attestation
MATCH (v:Verb)-[:HAS_ATTESTATION]->(a:Attestation)
WHERE a.valency IS NOT NULL AND a.lexicon IS NOT NULL AND (v.id = $verb OR $verb IS NULL)
OPTIONAL MATCH (a)-[:ATTESTS {exact: true}]->(e:Entry)
WITH DISTINCT v.id AS id, a.valency AS frame, a.lexicon AS principal, e.resource AS has
ORDER BY has SKIP 0
WITH id, frame, principal, coalesce(collect(has), []) AS lexicons
WHERE NOT coalesce($lexicon, principal) IN lexicons
MATCH (v:Verb {id: id})-[:HAS_ATTESTATION]->(a:Attestation)
WHERE a.valency = frame AND (a.source = $source OR $source IS NULL)
WITH id, frame, id + ' ' + frame AS learnt, lexicons, sum(a.count) AS count
MATCH (x:Valency {id: learnt})
WITH id, x.verb AS verb, frame, x.name AS reading, count, x.share AS share, lexicons
OPTIONAL MATCH (n:Note {verb: id, frame: frame, kind: 'pair', status: 'current'})
WITH id, verb, frame, reading, count, share, lexicons, n.number AS decided
WHERE decided IS NULL
RETURN verb, frame, reading, count, share, lexicons AS listed_in
ORDER BY count * share DESC, id, frame SKIP $skip LIMIT $limit
