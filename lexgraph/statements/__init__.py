"""A user's own Cypher."""
