// For each LADL table, how many of its verbs were classified and how many classes it has, the
// tables with no class last.
// $classification (classification, optional): another than the main one
// Needs: classes
MATCH (:Classification {id: $classification, basis: 'lexicon'}), (t:LadlTable)
OPTIONAL MATCH (t)<-[:IN_TABLE]-(c:VerbClass {classification: $classification})
WITH t, count(c) AS classes
OPTIONAL MATCH (t)<-[:IN_TABLE]-(:Entry)<-[:HAS_ENTRY]-(v:Verb),
               (v)-[:CLASSIFIED_IN]->(:Classification {id: $classification})
RETURN t.id AS ladl, count(DISTINCT v.id) AS verbs, classes
ORDER BY classes DESC, ladl
