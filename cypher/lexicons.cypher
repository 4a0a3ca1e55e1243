// The lexicons, by the names that `classify --lexicon` and `score` take. `whole` counts the
// entries that have a construction in the common notation, and so can be matched with a corpus.
MATCH (v:Verb)-[:HAS_ENTRY]->(e:Entry)
WHERE e.resource IS NOT NULL
WITH e.resource AS name, v.language AS language, v.id AS verb, count(*) AS own,
     count(e.words) AS worded
RETURN name, language, count(*) AS verbs, sum(own) AS entries, sum(worded) AS whole
ORDER BY language, name
