// The verbs of the corpora that have no entry of the lexicographer's yet, the most frequent first.
// $language (language, optional): only those of this language code
// $skip (count = 0): rows to pass over
// $limit (count = 50): the most rows to give
MATCH (v:Verb)-[:HAS_USAGE]->(u:Usage)
WHERE (v.language = $language OR $language IS NULL)
WITH v, sum(u.count) AS total
OPTIONAL MATCH (v)-[:HAS_HEADWORD]->(h:Headword) WHERE h.scope = ''
WITH v, total, count(h) AS written WHERE written = 0
RETURN v.language AS language, v.lemma AS verb, total AS count
ORDER BY count DESC, language, verb SKIP $skip LIMIT $limit
