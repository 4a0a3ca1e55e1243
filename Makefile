# Each target sets up what it needs in .venv, from Python 3.11 or later.
PYTHON ?= python3
BIN := .venv/bin
PIP := $(BIN)/python -m pip install --quiet --constraint constraints.txt
PYTEST := $(BIN)/pytest --numprocesses auto --maxprocesses 4

.PHONY: demo test test-all lint neo4j install benchmarks

demo: install
	$(BIN)/lexgraph demo

# The quick tests, on the sample and the embedded engine.
test: .venv/tools
	$(PYTEST) -m "not slow"

# Also those on the real resources, on Neo4j and in Chromium.
test-all: .venv/tools
	$(PYTEST) --dist loadgroup

lint: .venv/tools
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

neo4j: install
	$(BIN)/python -m lexgraph.graph.server.local

install: .venv/installed

# Installs the peers that the scripts in benchmarks/ measure against.
benchmarks: .venv/tools
	$(PIP) --group benchmarks

.venv/installed: pyproject.toml constraints.txt
	$(PYTHON) -m venv .venv
	$(PIP) 'pip>=25.1'
	$(PIP) --editable .
	touch $@

.venv/tools: .venv/installed
	$(PIP) --editable '.[dask,parse,py2neo]' --group dev
	touch $@
