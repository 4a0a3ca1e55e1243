// The stored analyses, with their parameters, and whether the lexicon was edited since.
MATCH (a:Analysis)
RETURN a.id AS id, a.kind AS kind, a.name AS name, a.parameters AS parameters,
       a.outdated AS outdated
ORDER BY id
