// The learnt frames that one corpus has and another never does, the most frequent first.
// `second_verb` counts the verb in the other corpus: with 0, the whole verb is missing there.
// $first (sources): a corpus, or several
// $second (sources): those to compare it with
// $verb (verb, optional): only this verb
// $min_count (count = 0): the fewest occurrences of the verb in the second
// $skip (count = 0): rows to pass over
// $limit (count = all): the most rows to give
// Needs: valency
MATCH (v:Verb)-[:HAS_USAGE]->(u:Usage)
WHERE v.id = $verb OR $verb IS NULL
WITH v, sum(CASE WHEN u.part IN $second THEN u.count ELSE 0 END) AS second_verb
WHERE second_verb >= $min_count
MATCH (x:Valency)<-[:HAS_VALENCY]-(v)-[:HAS_CASE_FRAME]->(f:CaseFrame)
WHERE f.frame IN x.case_frames
WITH v.id AS id, v.lemma AS verb, x.frame AS frame, x.name AS reading, second_verb,
     sum(CASE WHEN f.part IN $first THEN f.count ELSE 0 END) AS first,
     sum(CASE WHEN f.part IN $second THEN f.count ELSE 0 END) AS second
WHERE first > 0 AND second = 0
RETURN verb, frame, reading, first, second_verb
ORDER BY first DESC, id, frame SKIP $skip LIMIT $limit
