// The classified verbs of a LADL table or other group, each with the examples of its rows there.
// $table (table): the table
// $classification (classification, optional): another than the main one
// $skip (count = 0): rows to pass over
// $limit (count = all): the most rows to give
// Needs: classes
MATCH (v:Verb)-[:CLASSIFIED_IN]->(k:Classification {id: $classification})
MATCH (v)-[:HAS_ENTRY]->(e:Entry)
WHERE $table IN e.groups AND (e.resource IN k.lexicons OR k.basis = 'corpus')
WITH v.lemma AS verb, v.sort_key AS place, coalesce(e.example, e.name) AS example
ORDER BY example SKIP 0
WITH verb, place, collect(example) AS examples
RETURN verb, examples
ORDER BY place SKIP $skip LIMIT $limit
