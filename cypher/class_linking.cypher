// The role of each complement of each frame of a class, table by table, and what it rests on.
// An ambiguous complement has a row for each role; an open one has no role.
// $class (class): the id of the class
// $prepositions (flag = false): also spell each frame out with its prepositions
// $classification (classification, optional): another than the main one
// Needs: linking
MATCH (c:VerbClass {id: $class})<-[:OF_CLASS]-(l:Linking)
WHERE c.classification = $classification AND (l.variant = '' OR $prepositions)
RETURN l.ladl_table AS `table`, CASE WHEN l.variant = '' THEN l.frame ELSE l.variant END AS frame,
       l.complement AS complement, l.role AS role, l.status AS status, l.support AS support,
       l.evidence AS evidence, l.basis AS basis, l.verbs AS verbs
ORDER BY l.ladl_table, l.frame, l.variant, l.place, l.support DESC, l.id
