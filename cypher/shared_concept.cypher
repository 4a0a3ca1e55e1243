// The most specific concept that holds some verbs: all that they share, and all verbs that have
// it. There is no row if they share nothing, and no `id` where the lattice is not stored.
// $verbs (verbs): the verbs, parted by spaces
// $classification (classification, optional): another than the main one
// Needs: classes
MATCH (v:Verb)-[r:CLASSIFIED_IN]->(:Classification {id: $classification})
WHERE v.id IN $verbs
UNWIND r.attributes AS attribute
WITH attribute, count(*) AS holders
WHERE holders = size($verbs)
WITH attribute, holders ORDER BY attribute SKIP 0
WITH holders, collect(attribute) AS intent
MATCH (w:Verb)-[s:CLASSIFIED_IN]->(:Classification {id: $classification})
WHERE all(attribute IN intent WHERE attribute IN s.attributes)
WITH intent, w.lemma AS verb, w.sort_key AS place ORDER BY place SKIP 0
WITH intent, collect(verb) AS verbs
OPTIONAL MATCH (k:Concept {classification: $classification})
WHERE k.size = size(verbs) AND k.intent = intent
OPTIONAL MATCH (c:VerbClass {id: k.id, classification: $classification})
RETURN k.id AS id, intent, size(verbs) AS size, k.stability AS stability,
       c.id IS NOT NULL AS is_class, verbs
