"""Keeps other sites from reading or changing the lexicon through a visitor's browser."""

import ipaddress
import socket
from collections.abc import Sequence
from dataclasses import dataclass

from starlette.requests import Request

HEADERS = {
    "Content-Security-Policy": (
        "default-src 'self'; img-src 'self' data:; base-uri 'none'; form-action 'self'; "
        "frame-ancestors 'none'"
    ),
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
}


def is_loopback(host: str) -> bool:
    address = _address(host)
    return address.is_loopback if address else host == "localhost"


@dataclass(frozen=True)
class Guard:
    """`host` is the address that the server listens on; `names` are its other host names."""

    host: str
    names: Sequence[str] = ()

    @property
    def read_only(self) -> bool:
        # A name in front of a loopback address means a proxy, and so other people.
        return not is_loopback(self.host) or bool(self.names)

    def refusal(self, request: Request) -> str | None:
        """Why the request may not be served, if so."""
        host = request.headers.get("host", "").lower()
        name = host[1 : host.find("]")] if host.startswith("[") else host.partition(":")[0]
        if not self._answers_to(name):
            return "This server does not answer to that host name. `serve --name` adds one."
        origin = request.headers.get("origin")
        changes = request.method not in ("GET", "HEAD")
        site = request.headers.get("sec-fetch-site", "same-origin") if changes else "same-origin"
        if origin not in (None, f"http://{host}", f"https://{host}") or site != "same-origin":
            return "The request came from another site."
        if changes and self.read_only:
            return "The lexicon is read-only here. Serve it on 127.0.0.1 to change it."
        return None

    def _answers_to(self, name: str) -> bool:
        if is_loopback(name) or name in map(str.lower, self.names):
            return True
        # Rebinding needs a name in the attacker's DNS, so any literal address is safe.
        own_names = (self.host.lower(), socket.gethostname().lower())
        return not is_loopback(self.host) and (_address(name) is not None or name in own_names)


def _address(host: str) -> ipaddress.IPv4Address | ipaddress.IPv6Address | None:
    try:
        return ipaddress.ip_address(host)
    except ValueError:
        return None
