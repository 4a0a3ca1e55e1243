// The links in Dicovalence to entries that do not exist. `line` is where the entry starts.
MATCH (v:Verb)-[:HAS_ENTRY]->(e:Entry)
WHERE size(e.missing) > 0
RETURN v.lemma AS verb, e.number AS entry, e.missing AS missing, e.dangling AS links,
       e.file AS file, e.line AS line
ORDER BY line
