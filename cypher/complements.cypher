// A verb's complements in the corpora, the most frequent first. `share` is the count over the
// verb's own.
// $verb (verb): the verb
// $source (source, optional): one corpus only
MATCH (v:Verb {id: $verb})-[:HAS_USAGE]->(u:Usage)
WHERE u.part = $source OR $source IS NULL
WITH v, toFloat(sum(u.count)) AS occurrences
MATCH (v)-[:HAS_SLOT]->(s:Slot)
WHERE s.part = $source OR $source IS NULL
WITH s.complement AS complement, s.function AS function, s.marker AS marker, occurrences,
     sum(s.count) AS count
RETURN complement, function, marker, count, toFloat(count) / occurrences AS share
ORDER BY count DESC, complement
