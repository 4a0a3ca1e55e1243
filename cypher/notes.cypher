// What lexicographers have decided, the latest first.
// $verb (verb, optional): only the notes on this verb
// $class (class, optional): only those on this class
// $number (integer, optional): only this note
// $history (flag = false): also the notes that were superseded or undone
// $skip (count = 0): rows to pass over
// $limit (count = all): the most rows to give
MATCH (n:Note)
WHERE (n.status = 'current' OR $history)
  AND (n.verb = $verb OR $verb IS NULL)
  AND (n.class_id = $class OR $class IS NULL)
  AND (n.number = $number OR $number IS NULL)
RETURN n.number AS number, n.kind AS kind, n.class_id AS class, n.verb AS verb, n.name AS note,
       n.author AS author, n.time AS time, n.status AS status, n.decision AS decision,
       n.frame AS frame, n.complement AS complement, n.role AS role, n.text AS text,
       n.moved_from AS moved_from, n.undone_by AS undone_by, n.undone_at AS undone_at,
       n.entry AS entry, n.partner AS partner, n.tables AS tables
ORDER BY number DESC SKIP $skip LIMIT $limit
