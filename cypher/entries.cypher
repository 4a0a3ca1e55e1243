// The lexicographer's own entries, each with its status, its number of senses, and how many of
// those are checked.
// $language (language, optional): only those of this language code
// $status (draft|checked, optional): only those with this status
// $skip (count = 0): rows to pass over
// $limit (count = 50): the most rows to give
MATCH (h:Headword)
WHERE (h.language = $language OR $language IS NULL) AND (h.status = $status OR $status IS NULL)
OPTIONAL MATCH (h)-[:HAS_SENSE]->(s:Sense)
WITH h.language AS language, h.name AS headword, h.sort_key AS sort_key, h.status AS status,
  h.revision AS revision, count(s) AS senses,
  count(CASE WHEN s.status = 'checked' THEN 1 END) AS checked
RETURN language, headword, status, senses, checked, revision
ORDER BY language, sort_key, headword SKIP $skip LIMIT $limit
