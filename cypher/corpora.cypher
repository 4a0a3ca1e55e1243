// The imported corpora and their sizes. `stored` is less than `structures` in a sampled one.
MATCH (c:Corpus)
RETURN c.name AS corpus, c.language AS language, c.words AS words, c.sentences AS sentences,
       c.structures AS structures, c.stored AS stored, c.skipped AS skipped
ORDER BY corpus
