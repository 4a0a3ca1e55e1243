"""The web workbench: pages over the Python API and the files in `cypher/`."""
