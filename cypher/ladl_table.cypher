// What defines a LADL table. Another group has no row.
// $table (table): the table
MATCH (t:LadlTable {id: $table})
RETURN t.id AS ladl, t.construction AS construction, t.formula AS formula, t.remarks AS remarks,
       t.example AS example
