// The imported resources, with the first digits of their SHA-256.
MATCH (s:Source)
RETURN s.name AS name, s.kind AS kind, s.language AS language, size(s.files) AS files,
       s.licence AS licence, left(s.checksum, 12) AS checksum
ORDER BY kind, name
