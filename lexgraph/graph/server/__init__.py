"""The Neo4j engine: changes are staged under other labels, then switched in."""
