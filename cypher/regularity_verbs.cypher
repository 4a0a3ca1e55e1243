// The verbs that a piece of evidence counts, those without the frame first.
// $regularity (text): its id, from the query suggestions or implications
// $skip (count = 0): rows to pass over
// $limit (count = all): the most rows to give
// Needs: audit
MATCH (r:Regularity {id: $regularity})
WITH r.frame AS frame, r.name AS evidence, r.holders + r.exceptions AS verbs,
     r.exceptions AS exceptions, coalesce(r.language, 'fr') AS language
UNWIND verbs AS verb
MATCH (v:Verb {id: language + ':' + verb})
RETURN verb, NOT verb IN exceptions AS has_frame, frame, evidence, language
ORDER BY has_frame, v.sort_key SKIP $skip LIMIT $limit
