// The lexicographer's own entries, each with its status and the labels of its senses.
// $language (text, optional): only those of this language code
// $status (draft|checked, optional): only those with this status
// $skip (count = 0): rows to pass over
// $limit (count = 50): the most rows to give
MATCH (h:Headword)
WHERE (h.language = $language OR $language IS NULL) AND (h.status = $status OR $status IS NULL)
WITH h ORDER BY h.language, h.sort_key, h.id SKIP $skip LIMIT $limit
OPTIONAL MATCH (h)-[:HAS_SENSE]->(s:Sense)
WITH h.language AS language, h.name AS headword, h.sort_key AS sort_key, h.status AS status,
  h.revision AS revision, s.number AS number, s.name AS label
ORDER BY language, headword, number SKIP 0
WITH language, headword, sort_key, status, revision, collect(label) AS labels
RETURN language, headword, status, revision, coalesce(labels, []) AS senses
ORDER BY language, sort_key, headword
