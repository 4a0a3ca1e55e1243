// For each classification, how many frames of its classes are fully linked: in some table of the
// class, every complement has one role. Ambiguous frames are counted apart.
// $table (table, optional): only in this table
// Needs: linking
MATCH (g:Grid)-[:OF_CLASS]->(c:VerbClass)
WHERE g.ladl_table = $table OR $table IS NULL
UNWIND c.frames AS frame
WITH c.classification AS classification, c.id AS id, frame,
     max(CASE WHEN frame IN g.linked THEN 2 WHEN frame IN g.ambiguous THEN 1 ELSE 0 END) AS best
WITH classification, count(*) AS frames, count(CASE WHEN best = 2 THEN 1 END) AS linked,
     count(CASE WHEN best = 1 THEN 1 END) AS ambiguous
RETURN classification, frames, linked, ambiguous, frames - linked - ambiguous AS open,
       round(1.0 * linked / frames, 4) AS share
ORDER BY classification
