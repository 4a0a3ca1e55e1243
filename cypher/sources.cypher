// The imported resources.
MATCH (s:Source)
RETURN s.name AS name, s.kind AS kind, s.language AS language, size(s.files) AS files,
       s.licence AS licence, s.checksum AS checksum
ORDER BY kind, name
