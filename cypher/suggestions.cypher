// The frames that verbs most probably lack, those that matter most first: up to three a verb, from
// a score of 0.25, where a trait of the verb or the corpus speaks for it, and no note has decided
// it. The corpora have the frame in `count` of the verb's `occurrences`. The queries
// regularity_verbs and suggestion_sentences open the evidence.
// $verb (verb, optional): only this verb
// $frame (frame, optional): only this frame
// $lexicon (lexicon, optional): only this lexicon
// $skip (count = 0): rows to pass over
// $limit (count = all): the most rows to give
// Needs: audit
MATCH (s:Suggestion)-[:RESTS_ON]->(r:Regularity)
WHERE (s.verb = $verb OR $verb IS NULL) AND (s.frame = $frame OR $frame IS NULL)
  AND (coalesce(s.lexicon, 'dicovalence') = $lexicon OR $lexicon IS NULL)
OPTIONAL MATCH (n:Note {verb: s.verb, frame: s.frame, kind: 'pair', status: 'current'})
WITH s, r, n.number AS decided
WHERE decided IS NULL
RETURN s.lemma AS verb, s.frame AS frame, s.score AS score, r.name AS evidence,
       r.id AS regularity, s.words AS words, s.prepositions AS prepositions,
       CASE WHEN s.occurrences > 0 THEN s.count END AS count,
       CASE WHEN s.occurrences > 0 THEN s.occurrences END AS occurrences,
       coalesce(s.lexicon, 'dicovalence') AS lexicon, coalesce(r.language, 'fr') AS language
ORDER BY s.rank, lexicon SKIP $skip LIMIT $limit
