OPTIONAL MATCH (n:Note {kind: 'name', status: 'current', class_id: c.id})
RETURN c.id AS id, n.text AS name, c.tables AS tables, c.frames AS frames,
       c.features AS features, c.size AS size, c.stability AS stability, c.verbs AS verbs
