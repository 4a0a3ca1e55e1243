// The verbs that are in the most tables or groups, with their numbers of rows there (`readings`).
// $lexicon (text = ladl): the lexicon that has the groups
// $skip (count = 0): rows to pass over
// $limit (count = 20): the most rows to give
MATCH (v:Verb)-[:HAS_ENTRY]->(e:Entry {resource: $lexicon})
UNWIND e.groups AS ladl
WITH v.lemma AS verb, ladl, count(*) AS times ORDER BY ladl SKIP 0
WITH verb, collect(ladl) AS tables, sum(times) AS readings
WHERE size(tables) > 1
RETURN verb, size(tables) AS table_count, readings, tables
ORDER BY table_count DESC, readings DESC, verb SKIP $skip LIMIT $limit
