// The verbs that are in the most LADL tables, with their numbers of rows there (`readings`).
// $skip (count = 0): rows to pass over
// $limit (count = 20): the most rows to give
MATCH (v:Verb)-[:HAS_ENTRY]->(:Entry)-[:IN_TABLE]->(t:LadlTable)
WITH v.lemma AS verb, t.id AS ladl, count(*) AS times ORDER BY ladl SKIP 0
WITH verb, collect(ladl) AS tables, sum(times) AS readings
WHERE size(tables) > 1
RETURN verb, size(tables) AS table_count, readings, tables
ORDER BY table_count DESC, readings DESC, verb SKIP $skip LIMIT $limit
