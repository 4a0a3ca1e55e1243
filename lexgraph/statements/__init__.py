"""A user's own Cypher, which means on a store file what it means on Neo4j."""

MAX_SECONDS = 60.0
MAX_GIGABYTES = 4.0
