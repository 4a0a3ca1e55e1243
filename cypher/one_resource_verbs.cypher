// The verbs that only Dicovalence has, then those that only the LADL tables have.
// $skip (count = 0): rows to pass over
// $limit (count = all): the most rows to give
MATCH (v:Verb)-[:HAS_ENTRY]->(e:Entry)
WHERE e.resource IN ['dicovalence', 'ladl']
WITH v.lemma AS verb, v.sort_key AS place, min(e.resource) AS only_in,
     max(e.resource) AS other, count(*) AS entries, max(e.example) AS example
WHERE only_in = other
RETURN verb, only_in, entries, example
ORDER BY only_in, place SKIP $skip LIMIT $limit
