// The frames that the corpora establish, arguments only, each verb's most frequent first. `entries`
// are those of the lexicons that have the frame, and `heads` the typical words of its `slots`.
// $verb (verb, optional): this verb only
// $language (language, optional): one language only, such as fi
// $skip (count = 0): rows to pass over
// $limit (count = all): the most rows to give
// Needs: valency
MATCH (v:Verb)-[:HAS_VALENCY]->(x:Valency)
WHERE (v.id = $verb OR $verb IS NULL) AND (x.language = $language OR $language IS NULL)
WITH v, x, v.sort_key AS place ORDER BY x.language, place, x.count DESC, x.frame
SKIP $skip LIMIT $limit
OPTIONAL MATCH (x)-[e:HAS_EXAMPLE]->(o:Structure)-[:IN_SENTENCE]->(t:Sentence)
WITH v, x, place, t.text AS text, e.score AS score ORDER BY score DESC, text SKIP 0
WITH v, x, place, collect(text) AS texts
WITH v, x, place, head(texts) AS example
OPTIONAL MATCH (v)-[:HAS_ATTESTATION]->(a:Attestation)-[r:ATTESTS]->(n:Entry)
WHERE a.valency = x.frame AND r.exact
WITH x, place, example, n.id AS entry, round(sum(r.count), 3) AS uses
ORDER BY uses DESC, entry SKIP 0
WITH x, place, example, collect(entry) AS entries
RETURN x.verb AS verb, x.frame AS frame, x.name AS words, x.count AS count, x.share AS share,
  x.confidence AS confidence, coalesce(entries, []) AS entries, x.slots AS slots, x.heads AS heads,
  example, x.language AS language
ORDER BY language, place, count DESC, frame
