// The notes whose class has gone, each with the class that is most like it. `overlap` is the F1
// of their verbs. A class is sought in the note's own classification while that exists.
MATCH (n:Note {status: 'current'})
WHERE n.class_id <> ''
OPTIONAL MATCH (own:Classification {id: n.classification})
WITH n, coalesce(own.id, '') AS home
WHERE NOT EXISTS {
  MATCH (c:VerbClass {id: n.class_id}) WHERE c.classification = home OR home = ''
}
WITH n.id AS note, n.members AS members, home
UNWIND members AS member
OPTIONAL MATCH (v:Verb {id: member})-[:MEMBER_OF]->(c:VerbClass)
WITH note, size(members) AS size, c.size AS other_size,
     CASE WHEN c.classification = home OR home = '' THEN c.key END AS key
WITH note, size, other_size, key, count(key) AS shared
WITH note, coalesce(key, '') AS key, coalesce(2.0 * shared / (size + other_size), 0.0) AS f1
ORDER BY f1 DESC, key SKIP 0
WITH note, head(collect(key)) AS best, max(f1) AS overlap
MATCH (n:Note {id: note})
OPTIONAL MATCH (c:VerbClass {key: best})
RETURN n.number AS number, n.kind AS kind, n.name AS note, n.author AS author,
       n.class_id AS class, n.intent AS properties, c.id AS nearest,
       c.name AS nearest_properties, c.classification AS classification, overlap
ORDER BY number
