// The stored classifications. `concepts` and `covers` are empty where the lattice is not stored.
MATCH (k:Classification)
RETURN k.id AS name, k.language AS language, k.basis AS basis, k.stability AS stability,
       k.verbs AS verbs, k.frames AS frames, k.classes AS classes, k.concepts AS concepts,
       k.covers AS covers, k.lexicons AS lexicons
ORDER BY basis DESC, name
