// Model-written questions for the real build. Each must get Neo4j's answer from a store file.

MATCH (n) RETURN count(n) AS n;

MATCH ()-[r]->() RETURN type(r), count(*) ORDER BY count(*) DESC, type(r);

MATCH (v:Verb {id:'fr:irriter'})-[r]-(x) RETURN type(r) AS t, count(DISTINCT x) AS n ORDER BY t;

MATCH (v:Verb {id:'fr:irriter'}) RETURN v;

MATCH (v:Verb {id:'fr:irriter'})-[r:HAS_ENTRY]->(e)-[f:HAS_FEATURE]->(g)
  RETURN * ORDER BY e.id, g.id;

MATCH p=(v:Verb {lemma:'agacer'})-[:HAS_ENTRY]->(:Entry)-[:HAS_COMPLEMENT]->()
  RETURN p;

MATCH (e:Entry {resource:'dicovalence'}) UNWIND keys(e) AS k
  RETURN k, count(e[k]) AS n ORDER BY k;

MATCH (f:Feature {id:'[passif de]'})<-[h:HAS_FEATURE]-(e)
  RETURN labels(e)[0] AS l, h.value AS v, count(*) AS n, reverse(f.id) AS r, size(f.id) AS s;

MATCH (f:Feature) WHERE f.id STARTS WITH '[' RETURN f.id, size(f.id), f.id + 'x', [f.id] + f.id,
  split(f.id,' '), f.id IN ['[passif de]'], isEmpty(f.id) ORDER BY f.id;

MATCH (t:LadlTable)<-[:IN_TABLE]-(e:Entry) RETURN t.id AS table, CASE WHEN count(*) > 300 THEN
  'big' ELSE 'small' END AS size, round(100.0*count(e.example)/count(*),1) AS p ORDER BY table;

MATCH (t:LadlTable)<-[:IN_TABLE]-(e:Entry) RETURN t.id AS id, t.id + ':' + toString(count(*)) AS x
  ORDER BY id;

MATCH (t:LadlTable)<-[:IN_TABLE]-(e:Entry) RETURN t, t.id + ':' + toString(count(*)) AS x;

MATCH (t:LadlTable)<-[:IN_TABLE]-(e:Entry) WITH t, t {.id, n: count(*)} AS x
  RETURN x;

MATCH (t:LadlTable)<-[:IN_TABLE]-(e:Entry) RETURN t.id, sum(e.line), avg(e.line) ORDER BY
  sum(e.line) DESC, t.id LIMIT 5;

MATCH (t:LadlTable)<-[:IN_TABLE]-(e:Entry) WITH t, count(*) AS n WHERE 100 < n <= 200
  RETURN t.id;

MATCH (v:Verb) WHERE COUNT { MATCH (v)-[:HAS_ENTRY]->()-[:IN_TABLE]->(t)
  RETURN DISTINCT t } > 12 RETURN v.lemma ORDER BY v.lemma;

MATCH (v:Verb) WHERE EXISTS { MATCH (v)-[:HAS_ENTRY]->(e) WITH count(e) AS n WHERE n > 40 }
  RETURN v.lemma ORDER BY v.lemma;

MATCH (v:Verb) WHERE EXISTS { (v)-[:HAS_ENTRY]->()-[:IN_TABLE]->(:LadlTable {id:'4'}) } AND NOT
  EXISTS { (v)-[:MEMBER_OF]->(:VerbNetClass) } RETURN count(*);

MATCH (v:Verb {id:'fr:toucher'}) RETURN size([(v)-[:HAS_ENTRY]->(e) WHERE e.resource='ladl' |
  e.id]) AS n, COLLECT { MATCH (v)-[:HAS_ENTRY]->(e)
  RETURN e.gloss ORDER BY e.id } AS g;

MATCH (a:Verb {id:'fr:irriter'}), (b:Verb {id:'fr:manger'}), p =
  shortestPath((a)-[:MEMBER_OF|SUBCLASS_OF*]-(b)) RETURN length(p);

MATCH (a:Verb {id:'fr:irriter'}), (b:Verb {id:'fr:manger'}), p =
  allShortestPaths((a)-[:MEMBER_OF*..4]-(b)) RETURN count(p);

MATCH (:Verb {id:'fi:sanoa'})-[:IN_FAMILY]->(l) MATCH p=(top:Family)-[:MERGES*]->(l)
  RETURN max(length(p)), count(*);

MATCH (:Verb {id:'fi:pitää'})-[:HAS_CLUSTER]->(c:Cluster) WHERE NOT ()-[:MERGES]->(c) MATCH
  p=(c)-[:MERGES*0..]->(l) WHERE l.height=0 RETURN max(length(p)), count(*),
  sum(l.count)=max(c.count);

MATCH (:Verb {id:'fr:irriter'})-[:HAS_CONCEPT]->(own) MATCH (a:Concept)-[:SUBSUMES*]->(own)
  RETURN count(DISTINCT a);

MATCH (:VerbClass {id:'c3nv3zaxwv'})-[:SUBCLASS_OF]->+(a)
  RETURN count(a), count(DISTINCT a);

MATCH (:VerbClass {id:'c3nv3zaxwv'})-[r:SUBCLASS_OF*2..]->(a)
  RETURN size(r), count(*);

MATCH (a:Entry)-[:LINKED_TO*2]-(b) RETURN count(*), count(DISTINCT b), sum(CASE WHEN a=b THEN 1
  ELSE 0 END);

MATCH (a:Entry)-[:LINKED_TO*1..3]-(b) RETURN count(DISTINCT [a.id,b.id]);

MATCH (a:Entry)-[:LINKED_TO]->(b)-[:LINKED_TO]->(a)
  RETURN count(*);

MATCH (a:Entry)-[:LINKED_TO]-(b) RETURN count(*);

MATCH (v:Verb {id:'fr:toucher'})-[:HAS_ENTRY]->(a), (v)-[:HAS_ENTRY]->(b)
  RETURN count(*);

MATCH (v:Verb {id:'fr:toucher'})-[:HAS_ENTRY]->(a) MATCH (v)-[:HAS_ENTRY]->(b) WHERE id(a) < id(b)
  RETURN count(*);

MATCH (v:Verb {id:'fr:toucher'})-[:HAS_ENTRY]->(a) MATCH (v)-[:HAS_ENTRY]->(b) WHERE elementId(a) <
  elementId(b) RETURN count(*);

MATCH (v:Verb {id:'fr:toucher'})-[:HAS_ENTRY]->(e) WITH count(e) AS n MATCH
  (v:Verb)-[:HAS_ENTRY]->(e) RETURN n, count(e);

MATCH (v:Verb {id:'fr:toucher'}) CALL { MATCH (v:Verb)
  RETURN count(v) AS n } RETURN n;

MATCH (v:Verb {id:'fr:toucher'}) CALL { WITH v MATCH (v)-[:HAS_ENTRY]->(e)
  RETURN e ORDER BY e.id LIMIT 2 } RETURN e.id;

MATCH (t:LadlTable) CALL (t) { MATCH (t)<-[:IN_TABLE]-(e:Entry)
  RETURN e.name AS name ORDER BY e.line DESC LIMIT 1 }
  RETURN t.id AS id, name;

MATCH (mère:VerbClass)<-[:SUBCLASS_OF]-(end:VerbClass {id:'c3nv3zaxwv'})
  RETURN mère.id AS order, end.size AS limit, mère.size AS case ORDER BY order, case DESC LIMIT 3;

match (c:Complement) with c.marker as case, count(*) as count where count > 3 return case, count
  order by count desc, case limit 5;

MATCH (e:Entry) RETURN ['x'] + e.passives AS p, count(*) AS n;

MATCH (c:VerbClass) RETURN c.id, round(1.0*c.size/200, 2), round(c.stability, 5),
  round(-c.size/8.0), round(c.size/1000.0,2), c.size/7, c.size % 7 + c.depth*2 - 1;

MATCH (v:Verb) WHERE v.lemma =~ '(?i)É.*er' RETURN count(*);

MATCH (v:Verb) WHERE v.lemma =~ '\\w+' RETURN count(*);

MATCH (e:Entry) WHERE e.example =~ '.*\\bà\\b.*' RETURN count(*);

MATCH (v:Verb)-[:HAS_ENTRY]->(e:Entry) WHERE v.lemma STARTS WITH 'ab' AND e.example =~ '.*' +
  v.lemma + '.*' RETURN count(*);

MATCH (v:Verb) RETURN v.lemma ORDER BY v.lemma DESC LIMIT 30;

MATCH (v:Verb) RETURN min(v.lemma), max(v.lemma), count(DISTINCT v.language), avg(size(v.lemma));

UNWIND ['toucher','zzz','aller'] AS l OPTIONAL MATCH (v:Verb {lemma:l})-[:HAS_ENTRY]->(e)
  RETURN l, count(e), collect(DISTINCT v.id);

MATCH (v:Verb {id:'fr:toucher'})-[:HAS_ENTRY]->(e) OPTIONAL MATCH (e)-[:IN_TABLE]->(t) WHERE
  t.id='4' AND e.resource='ladl' OPTIONAL MATCH (e)-[:HAS_FRAME]->(f)
  RETURN e.id, t.id, count(f), t IS NULL;

MATCH (v:Verb {id:'fr:toucher'}) OPTIONAL MATCH (v)-[:HAS_USAGE]->(u) MATCH (v)-[:HAS_ENTRY]->(e)
  RETURN u, count(e);

MATCH (n:Note) RETURN count(*), collect(n.text), sum(n.number);

MATCH (n {id:'4'}) RETURN n.name;

MATCH (n:Frame|Role) RETURN count(*);

MATCH (e:Entry WHERE e.line < 5)-[r:HAS_FEATURE WHERE r.value <> '+']->(f)
  RETURN count(*);

MATCH (s:Structure)-[h:HAS_COMPLEMENT]->(c:Complement) WHERE h.head IN ['huomio','asia'] AND
  c.function = 'obj' RETURN c.id, h.head, count(*), h.detached;

MATCH (s:Structure) RETURN s.voice, s.inflected, count(*), percentileDisc(s.sentence_length,.9),
  percentileCont(s.sentence_length,.5)/2, stDevP(s.position);

MATCH (s:Sentence) RETURN s ORDER BY s.key LIMIT 3;

MATCH (s:Slot {verb:'pitää'}) UNWIND range(0,size(s.heads)-1) AS i
  RETURN s.heads[i] AS h, sum(s.counts[i]) AS n ORDER BY n DESC, h LIMIT 5;

MATCH (s:Slot {verb:'pitää'}) RETURN s.id, reduce(t=0, c IN s.counts | t + c) AS n;

MATCH (:Verb {id:'fr:toucher'})-[:HAS_ENTRY]->(e) WITH e ORDER BY e.id WITH e.resource AS r,
  collect(e) AS es RETURN r, [x IN es | x.id][..2], es[0].name, last(es).line;

MATCH (:Verb {id:'fr:toucher'})-[:HAS_ENTRY]->(e) WITH collect(e) AS es UNWIND es AS x MATCH
  (x)-[:IN_TABLE]->(t) RETURN t.id, count(*);

MATCH (a:Verb {id:'fr:irriter'})-[:MEMBER_OF]->(c:VerbClass)<-[:MEMBER_OF]-(b:Verb)
  RETURN b.lemma, count(c) AS n ORDER BY n DESC, b.lemma LIMIT 10;

MATCH (v:Verb)-[:HAS_ENTRY]->(:Entry)-[:IN_TABLE]->(t) WITH v, collect(DISTINCT t.id) AS ts WHERE
  '4' IN ts AND size(ts) > 6 RETURN v.lemma, size(ts) ORDER BY size(ts) DESC, v.lemma;

MATCH (v:Verb) RETURN DISTINCT v.language ORDER BY v.language;

MATCH (t:LadlTable) RETURN t.id ORDER BY COUNT { (t)<--() } DESC, t.id LIMIT 4;

MATCH (t:LadlTable) RETURN t.id ORDER BY toInteger(t.id), t.id;

MATCH (c:VerbClass) WHERE c.tables = ['4'] OR c.size = 16.0
  RETURN count(*);

MATCH (c:VerbClass {size: 16.0}) RETURN count(*);

MATCH (c:VerbClass) WITH c ORDER BY c.frames, c.id LIMIT 7
  RETURN c.id;

MATCH (v:Verb) WHERE v.id IN [] RETURN count(*);

MATCH (v:Verb {id:'fr:toucher'}) WITH v.lemma AS name, v.id AS id
  RETURN {name: name, id: id, type: 1} AS m, keys({id:1}), name, id;

MATCH (v:Verb {id:'fr:toucher'}) WITH v, 1 AS name RETURN v {name, .lemma}.name, exists((v)-->()),
  v:Verb, v:Entry;

MATCH (v:Verb {lemma:'agacer'}) RETURN properties(v) AS a, size(keys(v)) AS b, v{.*} AS c, v['id']
  AS d, [k IN ['id','lemma','name'] | v[k]] AS e, 'id' IN keys(v) AS f, v{.id, n: COUNT
  {(v)-[:HAS_ENTRY]->()}} AS g, labels(v) AS h;

MATCH (:Verb {id:'fr:irriter'})-[r:MEMBER_OF]->(c:VerbNetClass)
  RETURN r, startNode(r).lemma, endNode(r).id;

MATCH (:Verb {id:'fr:toucher'})-[:HAS_ENTRY]->(e) WITH collect(e) AS es
  RETURN size([x IN es WHERE (x)-[:IN_TABLE]->()]) AS rows, any(x IN es WHERE x.gloss = 'touch') AS
  glossed;

MATCH (c:VerbClass) RETURN c.classification AS k, count(*) > 100 AND min(c.size) > 1 AS many, any(x
  IN collect(c.depth) WHERE x > 3) AS deep;

MATCH (:Entry {id:'ladl:4:60'})<-[:ALIGNS]-(:Alignment)-[:ALIGNS]->(other)
  RETURN other.id, count(*);

MATCH (a:Entry)<-[:ALIGNS]-(x:Alignment {verb:'fr:toucher'})-[:ALIGNS]->(b:Entry) WHERE a.resource <
  b.resource RETURN a.id, b.id, round(x.score, 2), x.confident;

MATCH (:Verb {id:'fr:compter'})-[:HAS_ENTRY]->(e)-[h:HAS_CONSTRUCTION]->(c:Construction)
  RETURN c.id AS frame, count(DISTINCT e) AS entries, min(h.number) AS first ORDER BY entries DESC,
  frame;

MATCH (:Verb {id:'fi:antaa'})-[:HAS_VALENCY]->(x:Valency) OPTIONAL MATCH
  (x)-[:HAS_EXAMPLE]->(:Structure)-[:IN_SENTENCE]->(t)
  RETURN x.frame, x.count, round(x.share, 3), min(t.text);

MATCH (v:Verb)-[:HAS_UNIT]->(u:Unit) RETURN u.kind, count(DISTINCT v), sum(u.count);

MATCH (c:VerbClass)<-[:OF_CLASS]-(l:Linking)-[:HAS_ROLE]->(r:Role) WHERE '4' IN c.tables
  RETURN r.id AS role, l.complement AS slot, count(*) AS n ORDER BY n DESC, role, slot LIMIT 10;

MATCH (g:Grid)-[:OF_CLASS]->(c) RETURN size(g.roles) AS roles, avg(c.size) AS size ORDER BY roles;

MATCH (r:EntryRole)-[:OF_ENTRY]->(:Entry)<-[:HAS_ENTRY]-(:Verb {lemma:'irriter'})
  RETURN r.role, r.slot, count(*);

MATCH (s:Suggestion)-[:RESTS_ON]->(r:Regularity) WHERE s.rank <= 10
  RETURN s.lemma, s.frame, max(size(r.holders));

MATCH (c:VerbNetClass {id:'en:give-13.1'})<-[:SUBCLASS_OF*0..]-(sub)-[:HAS_SYNTAX]->(f)
  RETURN sub.id, f.syntax, f.roles;

MATCH (:Verb {id:'fi:tehdä'})-[:HAS_SKETCH]->(k:Sketch)
  RETURN k.slot, k.heads[..3], round(k.scores[0], 1) ORDER BY k.count DESC, k.slot LIMIT 5;

MATCH (:Verb {id:'fi:sanoa'})-[:IN_FAMILY]->()-[n:NEAR]->(w)
  RETURN w.lemma, n.distance ORDER BY n.distance, w.lemma;

MATCH (v:Verb)-[:HAS_OBJECTS]->(o:ObjectCount) WITH v, sum(o.count) AS n, sum(CASE o.object_case
  WHEN 'partitive' THEN o.count ELSE 0 END) AS p WHERE n > 200
  RETURN v.lemma, round(100.0 * p / n, 1);

MATCH (:Verb {id:'fi:pitää'})-[:HAS_CASE_FRAME|HAS_USAGE]->(x)
  RETURN x:Usage AS whole, sum(x.count);

MATCH (s:Source) OPTIONAL MATCH (c:Corpus {part: s.id})
  RETURN s.name, s.kind, c.words ORDER BY s.name;

MATCH (a:Entry {resource:'dicovalence'})
  WHERE NOT (a)-[:HAS_COMPLEMENT]->(:Complement)<-[:HAS_COMPLEMENT]-(:Entry {number: a.number})
  AND a.line < 300 RETURN count(*);

MATCH (c:VerbClass {classification:'default'}), (k:Concept {id: c.id}) RETURN count(*);

MATCH (:Verb {id:'fr:toucher'})-[:HAS_ENTRY]->(e)-[h:HAS_FEATURE]->(f)
  MATCH (e)-[:HAS_FEATURE {value: h.value}]->(g {value_type: f.value_type}) RETURN count(*);

MATCH (t:LadlTable)<-[:IN_TABLE]-(:Entry) RETURN t.id, count(*) ORDER BY -count(*), t.id LIMIT 5;

MATCH (r:Role) RETURN DISTINCT r.name ORDER BY size(r.name), toLower(r.name);

MATCH (e:Entry) RETURN e.resource, count(*) AS n ORDER BY round(n / 7.0, 1) DESC, toLower(e.resource);
