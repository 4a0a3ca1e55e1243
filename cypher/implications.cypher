// The rules about 20 verbs or more that at least 90% of them obey, with their exceptions, the
// surest first. The query regularity_verbs lists all the verbs of one.
// $skip (count = 0): rows to pass over
// $limit (count = all): the most rows to give
// Needs: audit
MATCH (r:Regularity)
WHERE r.implication IS NOT NULL
RETURN r.frame AS frame, r.name AS evidence, r.exceptions AS exceptions, r.id AS regularity
ORDER BY r.implication SKIP $skip LIMIT $limit
