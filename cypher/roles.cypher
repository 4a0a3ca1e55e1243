// The thematic roles that the imported VerbNets and the notes use.
MATCH (r:Role)
RETURN r.id AS role
ORDER BY role
