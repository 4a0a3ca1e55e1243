// Pronominal verbs, particle verbs and idioms, the most frequent first. `share` is of the verb's
// occurrences; `slot` and `head` are the complement that makes the unit.
// $verb (verb, optional): this verb's only
// $language (language, optional): one language only, such as fi
// $kind (pronominal|particle|idiom, optional): only this kind
// $skip (count = 0): rows to pass over
// $limit (count = all): the most rows to give
// Needs: senses
MATCH (u:Unit)
WHERE (u.language + ':' + u.verb = $verb OR $verb IS NULL)
  AND (u.language = $language OR $language IS NULL) AND (u.kind = $kind OR $kind IS NULL)
RETURN u.name AS unit, u.kind AS kind, u.count AS count, u.verb AS verb, u.share AS share,
  u.slot AS slot, u.head AS head, u.language AS language
ORDER BY count DESC, unit, language SKIP $skip LIMIT $limit
