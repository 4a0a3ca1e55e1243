// The words that fill one of a verb's complements, the most frequent first.
// $verb (verb): the verb
// $complement (complement): a complement, such as obl:NP<Ela>
// $source (source, optional): one corpus only
// $skip (count = 0): rows to pass over
// $limit (count = 50): the most rows to give
MATCH (:Verb {id: $verb})-[:HAS_SLOT]->(s:Slot)
WHERE s.complement = $complement AND (s.part = $source OR $source IS NULL)
// Both engines agree on indices from the end.
UNWIND range(-size(s.heads), -1) AS i
RETURN s.heads[i] AS head, sum(s.counts[i]) AS count
ORDER BY count DESC, head
SKIP $skip LIMIT $limit
