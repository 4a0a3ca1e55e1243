"""One folder an analysis: `model` declares, `run` reads and writes, `api` serves users."""
