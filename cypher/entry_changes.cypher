// The changes to the lexicographer's entries, the latest first. `undoes` is the revision that a
// change took back.
// $headword (text, optional): one entry only, such as fr:compter
// $skip (count = 0): rows to pass over
// $limit (count = 50): the most rows to give
MATCH (c:Change)
WHERE (c.headword = $headword OR $headword IS NULL)
RETURN c.headword AS headword, c.revision AS revision, c.name AS change, c.author AS author,
  c.time AS time, CASE WHEN c.undoes > 0 THEN c.undoes END AS undoes
ORDER BY time DESC, headword, revision DESC SKIP $skip LIMIT $limit
