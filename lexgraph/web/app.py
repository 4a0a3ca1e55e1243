"""The web application, and the server that runs it."""

import socket
import threading
from collections.abc import AsyncIterator, Awaitable, Callable, Sequence
from contextlib import asynccontextmanager, suppress
from pathlib import Path

import uvicorn
from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import Response
from fastapi.staticfiles import StaticFiles
from starlette.exceptions import HTTPException

from lexgraph.errors import LexgraphError, NotFoundError, StoreError, UsageError
from lexgraph.graph.engine import NoLexiconError
from lexgraph.lexicon import Lexicon
from lexgraph.web import edits, pages
from lexgraph.web.guard import HEADERS, Guard
from lexgraph.web.visit import PageProgress, notices, visit_of


def create_app(db: str | Path | None, guard: Guard) -> FastAPI:
    app = FastAPI(openapi_url=None, lifespan=_lifespan)
    app.state.lexicon = Lexicon(db, PageProgress())
    app.state.guard = guard
    app.state.kept = None, {}
    app.include_router(pages.router)
    app.include_router(edits.router)
    app.mount("/static", StaticFiles(directory=Path(__file__).with_name("static")))
    for kind in (LexgraphError, HTTPException, RequestValidationError):
        app.add_exception_handler(kind, _error_page)

    @app.middleware("http")
    async def guarded(
        request: Request, serve: Callable[[Request], Awaitable[Response]]
    ) -> Response:
        notices.set([])
        if refusal := guard.refusal(request):
            response = Response(refusal, 403, media_type="text/plain")
        else:
            response = await serve(request)
        for name, value in HEADERS.items():
            response.headers.setdefault(name, value)
        return response

    return app


def run(
    db: str | None, host: str, port: int, names: Sequence[str], announce: Callable[[str], None]
) -> None:
    guard = Guard(host, names)
    app = create_app(db, guard)
    with suppress(NoLexiconError):  # the home page says what to do
        app.state.lexicon.search("")
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        listener = socket.create_server((host, port), family=family)
    except OSError as error:
        raise UsageError(
            f"Cannot listen on {host}, port {port}: {error.strerror}. Try another --port."
        ) from error
    # uvicorn leaves Nagle's algorithm on for a socket that it did not open: 40 ms a request.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    shown = f"[{host}]" if ":" in host else host
    mode = "read-only " if guard.read_only else ""
    announce(f"Serving {mode}at http://{shown}:{listener.getsockname()[1]}/ (Ctrl-C stops)")
    uvicorn.Server(uvicorn.Config(app, log_level="warning", server_header=False)).run([listener])


@asynccontextmanager
async def _lifespan(app: FastAPI) -> AsyncIterator[None]:
    with app.state.lexicon as lexicon:
        if not app.state.guard.read_only:
            threading.Thread(target=lexicon.prepare_write).start()
        yield


async def _error_page(request: Request, error: Exception) -> Response:
    visit = await visit_of(request)
    if isinstance(error, NoLexiconError):
        return visit.page("empty", 200 if request.url.path == "/" else 404)
    status, title, message = 400, "That cannot be answered", str(error)
    if isinstance(error, HTTPException):
        status, title, message = error.status_code, error.detail, "Check the address."
    elif isinstance(error, RequestValidationError):
        message = " ".join(f"{each['loc'][-1]}: {each['msg']}." for each in error.errors())
    elif isinstance(error, NotFoundError):
        status, title = 404, "Not in this lexicon"
    elif isinstance(error, StoreError):
        status, title = 503, "The lexicon is not available"
    is_verb = message.startswith("There is no verb")
    verbs = error.suggestions if isinstance(error, NotFoundError) and is_verb else []
    return visit.page("error", status, title=title, message=message, verbs=verbs)
