// The verbs of the corpora, the most frequent first.
// $language (language, optional): a language code, such as fi
// $source (source, optional): one corpus only
// $skip (count = 0): rows to pass over
// $limit (count = all): the most rows to give
MATCH (u:Usage)
WHERE (u.language = $language OR $language IS NULL) AND (u.part = $source OR $source IS NULL)
RETURN u.verb AS verb, u.language AS language, sum(u.count) AS count
ORDER BY count DESC, verb, language
SKIP $skip LIMIT $limit
