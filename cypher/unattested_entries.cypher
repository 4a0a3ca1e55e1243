// The entries that the corpora never have, of the verbs that are frequent enough for that to mean
// something. An entry with less than half an occurrence for its share counts as never seen.
// $min_count (count = 100): the fewest occurrences of the verb
// $lexicon (lexicon, optional): another than each verb's principal one
// $source (source, optional): one corpus only
// $skip (count = 0): rows to pass over
// $limit (count = all): the most rows to give
// Needs: attestation
MATCH (v:Verb)-[:HAS_ATTESTATION]->(a:Attestation)
WHERE a.source = $source OR $source IS NULL
WITH v, sum(a.count) AS occurrences, min(a.lexicon) AS principal
WHERE occurrences >= $min_count
MATCH (v)-[:HAS_ENTRY]->(e:Entry)
WHERE e.words IS NOT NULL AND e.resource = coalesce($lexicon, principal)
OPTIONAL MATCH (e)<-[r:ATTESTS]-(a:Attestation)
WITH v.lemma AS verb, occurrences, e.id AS entry, e.words AS reading, e.gloss AS gloss,
     e.example AS example,
     sum(CASE WHEN a.source = $source OR $source IS NULL THEN coalesce(r.count, 0.0) ELSE 0.0 END) AS seen
WHERE seen < 0.4999
RETURN verb, occurrences, entry, reading, gloss, example
ORDER BY occurrences DESC, verb, entry SKIP $skip LIMIT $limit
