// The sets of complements with which a verb occurs in the corpora, the most frequent first.
// $verb (verb): the verb
// $source (source, optional): one corpus only
// $skip (count = 0): rows to pass over
// $limit (count = all): the most rows to give
MATCH (v:Verb {id: $verb})-[:HAS_USAGE]->(u:Usage)
WHERE u.part = $source OR $source IS NULL
WITH toFloat(sum(u.count)) AS occurrences
MATCH (:Verb {id: $verb})-[:HAS_CASE_FRAME]->(f:CaseFrame)
WHERE f.part = $source OR $source IS NULL
WITH f.frame AS frame, occurrences, sum(f.count) AS count
RETURN frame, count, toFloat(count) / occurrences AS share
ORDER BY count DESC, frame
SKIP $skip LIMIT $limit
