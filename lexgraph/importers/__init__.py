"""From the tables of a loader to the nodes and edges of one source."""
