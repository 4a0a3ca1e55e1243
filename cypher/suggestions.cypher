// The frames that verbs most probably lack, the best first: up to three a verb, from a score of
// 0.25, where a trait of the verb speaks for it, and no note has decided it. The query
// regularity_verbs opens the evidence.
// $verb (verb, optional): only this verb
// $frame (frame, optional): only this frame
// $skip (count = 0): rows to pass over
// $limit (count = all): the most rows to give
// Needs: audit
MATCH (s:Suggestion)-[:RESTS_ON]->(r:Regularity)
WHERE (s.verb = $verb OR $verb IS NULL) AND (s.frame = $frame OR $frame IS NULL)
OPTIONAL MATCH (n:Note {verb: s.verb, frame: s.frame, kind: 'pair', status: 'current'})
WITH s, r, n.number AS decided
WHERE decided IS NULL
RETURN s.lemma AS verb, s.frame AS frame, s.score AS score, r.name AS evidence,
       r.id AS regularity
ORDER BY s.rank SKIP $skip LIMIT $limit
