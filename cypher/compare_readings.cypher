// How often two corpora have each entry, those that the first favours most coming first. `keyness`
// is the difference between the entry's shares of its verb, in standard errors.
// $first (sources): a corpus, or several
// $second (sources): those to compare it with
// $verb (verb, optional): only this verb
// $lexicon (lexicon, optional): another than each verb's principal one
// $skip (count = 0): rows to pass over
// $limit (count = all): the most rows to give
// Needs: attestation
MATCH (v:Verb)-[:HAS_USAGE]->(u:Usage)
WHERE v.id = $verb OR $verb IS NULL
WITH v, sum(CASE WHEN u.part IN $first THEN u.count ELSE 0 END) AS m1,
     sum(CASE WHEN u.part IN $second THEN u.count ELSE 0 END) AS m2
WITH v, toFloat(m1) AS n1, toFloat(m2) AS n2
WHERE n1 > 0 AND n2 > 0
MATCH (v)-[:HAS_ATTESTATION]->(a:Attestation)-[r:ATTESTS]->(e:Entry)
WHERE e.resource = coalesce($lexicon, a.lexicon)
WITH v.lemma AS verb, e.id AS entry, e.words AS reading, e.gloss AS gloss, n1, n2,
     sum(CASE WHEN a.source IN $first THEN r.count ELSE 0.0 END) AS k1,
     sum(CASE WHEN a.source IN $second THEN r.count ELSE 0.0 END) AS k2
WHERE k1 + k2 > 0
WITH verb, entry, reading, gloss, n1, n2, round(k1, 3) AS first, round(k2, 3) AS second
WITH verb, entry, reading, gloss, n1, n2, first, second, (first + second + 0.5) / (n1 + n2 + 1) AS p
// Adding 0.0 turns -0.0, which the engines sort differently, into 0.0.
RETURN verb, entry, reading, gloss, first, second, first / n1 AS first_share,
       second / n2 AS second_share,
       round((first / n1 - second / n2) / sqrt(p * (1 - p) * (1 / n1 + 1 / n2)), 2) + 0.0 AS keyness
ORDER BY keyness DESC, entry SKIP $skip LIMIT $limit
