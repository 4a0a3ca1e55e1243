"""The stored questions of `cypher/`, and their parameters."""
