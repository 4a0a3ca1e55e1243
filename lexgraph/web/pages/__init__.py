"""The views. Each asks its questions and hands the answers to a template."""

from fastapi import APIRouter

from lexgraph.web.pages import audit, classes, corpus, entries, general, search, verb

router = APIRouter()
for topic in (general, search, verb, entries, corpus, classes, audit):
    router.include_router(topic.router)
