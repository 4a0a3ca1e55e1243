// The verbs of the corpora that no lexicon has, the most frequent first. A parser's wrong lemmas
// are among them.
// $min_count (count = 2): the fewest occurrences
// $lexicon (lexicon, optional): the verbs that this lexicon lacks
// $source (source, optional): one corpus only
// $skip (count = 0): rows to pass over
// $limit (count = all): the most rows to give
// Needs: attestation
MATCH (w:Verb)-[:HAS_ENTRY]->(e:Entry)
WHERE e.resource = $lexicon OR $lexicon IS NULL
WITH DISTINCT w.language AS language
MATCH (v:Verb)-[:HAS_USAGE]->(u:Usage)
WHERE v.language = language AND (u.part = $source OR $source IS NULL)
WITH v, sum(u.count) AS count
WHERE count >= $min_count
OPTIONAL MATCH (v)-[:HAS_ENTRY]->(e:Entry)
WITH v.lemma AS verb, v.language AS language, count,
     count(CASE WHEN e.resource = $lexicon OR $lexicon IS NULL THEN e.id END) AS entries
WHERE entries = 0
RETURN verb, language, count
ORDER BY count DESC, verb, language SKIP $skip LIMIT $limit
