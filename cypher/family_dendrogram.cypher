// The dendrogram of a language's verbs, or of one family in it, each node before its branches. A
// node spans the leaves `first` to `last`; a leaf, at height 0, is a verb.
// $language (language): the language, such as fi
// $family (family, optional): only this family, as `families` gives it
// $distance (fraction = 0): leave out what lies below the cut at this distance
// Needs: senses
MATCH (top:Family {language: $language})
WHERE top.id = $family OR ($family IS NULL AND top.parent_height > 1)
MATCH (f:Family {language: $language})
WHERE f.first >= top.first AND f.last <= top.last AND f.parent_height > $distance
RETURN f.id AS family, f.name AS name, f.height AS height, f.parent_height AS parent_height,
  f.first AS first, f.last AS last, f.count AS count,
  f.linkage AS linkage, f.correlation AS correlation
ORDER BY first, last DESC
