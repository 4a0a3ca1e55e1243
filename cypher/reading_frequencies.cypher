// How often the corpora have each entry of a verb, the most frequent of each lexicon first. A frame
// that several entries fit is shared out among them; `certain` counts the frames that need not be.
// $verb (verb): the verb
// $lexicon (lexicon, optional): only this lexicon
// $source (source, optional): one corpus only
// Needs: attestation
MATCH (:Verb {id: $verb})-[:HAS_ATTESTATION]->(a:Attestation)
WHERE a.source = $source OR $source IS NULL
WITH toFloat(sum(a.count)) AS occurrences, min(a.lexicon) AS principal
MATCH (:Verb {id: $verb})-[:HAS_ENTRY]->(e:Entry)
WHERE occurrences > 0 AND (e.resource = $lexicon OR $lexicon IS NULL)
OPTIONAL MATCH (e)<-[r:ATTESTS]-(a:Attestation)
WITH e, occurrences, principal, r.share AS part,
     CASE WHEN a.source = $source OR $source IS NULL THEN coalesce(r.count, 0.0) ELSE 0.0 END AS own
WITH e.id AS entry, e.resource AS lexicon, e.words AS reading, e.gloss AS gloss, occurrences,
     principal, sum(own) AS total, sum(CASE WHEN part = 1.0 THEN own ELSE 0.0 END) AS certain
WITH entry, lexicon, reading, gloss, round(total, 3) AS count, round(certain, 3) AS certain,
     occurrences, CASE WHEN lexicon = principal THEN 0 ELSE 1 END AS place
RETURN entry, lexicon, reading, gloss, count, count / occurrences AS share, certain
ORDER BY place, lexicon, count DESC, entry
