// The classified verbs of a LADL table, each with the examples of its rows there.
// $table (table): the table
// $classification (classification, optional): another than the main one
// $skip (count = 0): rows to pass over
// $limit (count = all): the most rows to give
// Needs: classes
MATCH (:LadlTable {id: $table})<-[:IN_TABLE]-(e:Entry)<-[:HAS_ENTRY]-(v:Verb)
WHERE EXISTS { MATCH (v)-[:CLASSIFIED_IN]->(:Classification {id: $classification}) }
WITH v.lemma AS verb, coalesce(e.example, e.name) AS example ORDER BY example SKIP 0
RETURN verb, collect(example) AS examples
ORDER BY verb SKIP $skip LIMIT $limit
