// The readings of a verb in each lexicon, with their frames in the lexicon's own notation and
// their construction in `words`. A VerbNet's are given only if it is named.
// $verb (verb): the verb
// $lexicon (text, optional): only those of this lexicon
MATCH (:Verb {id: $verb})-[:HAS_ENTRY]->(e:Entry)
WHERE e.resource = $lexicon OR $lexicon IS NULL AND NOT coalesce(e.part, '') STARTS WITH 'verbnet:'
OPTIONAL MATCH (e)-[:HAS_FRAME]->(f:Frame)
WITH e, f.id AS frame ORDER BY frame SKIP 0
WITH e, coalesce(collect(frame), []) AS frames
OPTIONAL MATCH (e)-[:IN_TABLE]->(t:LadlTable)
RETURN e.id AS entry, t.id AS ladl, frames, e.gloss AS gloss, e.example AS example,
       e.resource AS lexicon, e.words AS words
ORDER BY e.resource, ladl, size(entry), entry
