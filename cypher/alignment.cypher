// The entries of two lexicons that seem to describe one sense, with the evidence. An entry with no
// likely partner has no row.
// $verb (verb, optional): only this verb
// $confident (flag = false): only the confident matches
// $skip (count = 0): rows to pass over
// $limit (count = all): the most rows to give
// Needs: alignment
MATCH (a:Alignment)
WHERE (a.verb = $verb OR $verb IS NULL) AND (a.confident OR NOT $confident)
MATCH (v:Verb {id: a.verb})
RETURN a.verb AS verb, a.first AS first, a.second AS second, a.score AS score,
       a.confident AS confident, a.evidence AS evidence
ORDER BY v.language, v.sort_key, second, score DESC, first SKIP $skip LIMIT $limit
