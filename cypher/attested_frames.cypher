// The frames of a verb in the corpora, each with the entries that it is shared out among. A frame
// that no entry fits has one row, without an entry.
// $verb (verb): the verb
// $lexicon (lexicon, optional): another than the verb's principal one
// $source (source, optional): one corpus only
// $skip (count = 0): rows to pass over
// $limit (count = all): the most rows to give
// Needs: attestation
MATCH (:Verb {id: $verb})-[:HAS_ATTESTATION]->(a:Attestation)
WHERE a.source = $source OR $source IS NULL
WITH a.frame AS frame, sum(a.count) AS frame_count
MATCH (:Verb {id: $verb})-[:HAS_ATTESTATION]->(a:Attestation)
WHERE a.frame = frame AND (a.source = $source OR $source IS NULL)
OPTIONAL MATCH (a)-[r:ATTESTS]->(e:Entry)
WHERE e.resource = coalesce($lexicon, a.lexicon)
WITH frame, frame_count, e.id AS entry, e.words AS reading, round(sum(r.count), 3) AS total
WITH frame, frame_count, entry, reading, CASE WHEN entry IS NULL THEN 0.0 ELSE total END AS count
RETURN frame, frame_count, entry, reading, count, count / frame_count AS share
ORDER BY frame_count DESC, frame, count DESC, entry SKIP $skip LIMIT $limit
