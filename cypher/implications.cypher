// The rules about 20 verbs or more that at least 90% of them obey, with their exceptions, the
// surest first. The query regularity_verbs lists all the verbs of one.
// $lexicon (lexicon, optional): only this lexicon
// $skip (count = 0): rows to pass over
// $limit (count = all): the most rows to give
// Needs: audit
MATCH (r:Regularity)
WHERE r.implication IS NOT NULL
  AND (coalesce(r.lexicon, 'dicovalence') = $lexicon OR $lexicon IS NULL)
RETURN r.frame AS frame, r.name AS evidence, r.exceptions AS exceptions, r.id AS regularity
ORDER BY r.implication, r.id SKIP $skip LIMIT $limit
