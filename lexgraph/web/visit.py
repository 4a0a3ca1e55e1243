"""One request: what it asks of the lexicon, and the page that it gets."""

from collections.abc import Callable
from contextvars import ContextVar
from pathlib import Path
from typing import Annotated, Any

import jinja2
import pandas as pd
from fastapi import Depends, Request
from fastapi.responses import HTMLResponse, Response

from lexgraph.errors import UsageError
from lexgraph.formats import cell_text, to_csv
from lexgraph.lexicon import Lexicon
from lexgraph.progress import Progress
from lexgraph.queries.catalogue import find_query
from lexgraph.web import dendrogram, links
from lexgraph.web.answers import PAGE, Answer, marked

_templates = jinja2.Environment(
    loader=jinja2.FileSystemLoader(Path(__file__).with_name("templates")),
    autoescape=True,
    undefined=jinja2.StrictUndefined,
    auto_reload=False,
    lstrip_blocks=True,
)
_templates.globals |= {"url": links.url, "marked": marked, "draw": dendrogram.draw}
_templates.filters |= {"cell_text": cell_text, "grouped": "{:,}".format}

notices: ContextVar[list[str]] = ContextVar("notices")


class PageProgress(Progress):
    """Puts the lexicon's notices on the page that is being made."""

    def notice(self, message: str) -> None:
        if message not in (said := notices.get([])):
            said.append(message)


class _Visit:
    def __init__(self, request: Request) -> None:
        self.request = request
        self.lexicon: Lexicon = request.app.state.lexicon
        # An empty field of a form means the default, and a repeated one is a list.
        self.given: dict[str, str] = {
            name: joined
            for name in request.query_params
            if (joined := " ".join(request.query_params.getlist(name)).strip())
        }

    def ask(self, name: str, /, **parameters: Any) -> Answer:
        """A whole answer. The query also gets those of the address's parameters that it takes."""
        return self._answer(self.lexicon.query(name, **self.passed_to(name) | parameters))

    def first(self, size: int, name: str, /, **parameters: Any) -> Answer:
        """The start of a long answer."""
        given = self.passed_to(name) | {"limit": size + 1} | parameters
        return self._answer(self.lexicon.query(name, **given), size)

    def _answer(self, frame: pd.DataFrame, size: int | None = None) -> Answer:
        answer = Answer(frame, size)
        if name := answer.parameters.get("classification"):
            known = self.kept("classifications", lambda: self.lexicon.query("classifications"))
            answer.language = dict(zip(known["name"], known["language"], strict=True)).get(name)
        return answer

    def paged(self, name: str, /, **parameters: Any) -> Answer:
        """The page of an answer that the address asks for."""
        return self.first(PAGE, name, skip=self.given.get("skip"), **parameters)

    def one_page(self, name: str, /, **given: str) -> Answer:
        """A page of the answer if the query can be paged, or else all of it."""
        if not find_query(name).takes("limit"):
            return self.ask(name, **given)
        return self.paged(name, **{k: v for k, v in given.items() if k not in ("skip", "limit")})

    def passed_to(self, name: str) -> dict[str, Any]:
        query = find_query(name)
        return {k: v for k, v in self.given.items() if query.takes(k) and k not in links.PAGING}

    def kept(self, key: object, compute: Callable[[], Any]) -> Any:
        """A result that is slow to compute, kept until the lexicon changes."""
        state, version = self.request.app.state, self.lexicon.version
        if state.kept[0] != version:
            state.kept = version, {}
        results = state.kept[1]
        if key not in results:
            results[key] = compute()
        return results[key]

    def here(self, **changes: Any) -> str:
        """This view's address, with some parameters changed."""
        return links.url(self.request.scope["raw_path"].decode("latin-1"), **self.given | changes)

    def page(self, template: str, status: int = 200, /, **content: Any) -> HTMLResponse:
        html = _templates.get_template(f"{template}.html").render(
            visit=self,
            notices=notices.get([]),
            editable=not self.request.app.state.guard.read_only,
            **content,
        )
        return HTMLResponse(html, status)

    @property
    def wants_csv(self) -> bool:
        if (wanted := self.given.get("format", "html")) not in ("html", "csv"):
            raise UsageError(f"format must be csv or html, not '{wanted}'.")
        return wanted == "csv"

    @staticmethod
    def download(name: str, answer: pd.DataFrame) -> Response:
        # Without a byte-order mark, Excel misreads accents.
        return Response(
            to_csv(answer).encode("utf-8-sig"),
            media_type="text/csv; charset=utf-8",
            headers={"Content-Disposition": f'attachment; filename="{name}.csv"'},
        )


async def visit_of(request: Request) -> _Visit:
    return _Visit(request)


Visit = Annotated[_Visit, Depends(visit_of)]
