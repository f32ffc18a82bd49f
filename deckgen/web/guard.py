"""Keeps other sites out: they can neither read from this server nor make it do anything."""

import re

from flask import Response, abort, request

# A form cannot send a header of its own, and a script must first ask leave, which is never given.
PROOF_HEADER = "X-Deckgen"

_OWN_HOST = re.compile(r"(127\.0\.0\.1|localhost)(:\d+)?", re.IGNORECASE)
_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; font-src 'self'; "
        "img-src 'self' data:; connect-src 'self'; "
        "base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
    ),
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


def refuse_strangers() -> None:
    host = request.headers.get("Host", "")
    if not _OWN_HOST.fullmatch(host):
        abort(403, "deckgen answers only at 127.0.0.1 and localhost")
    other_origin = request.headers.get("Origin", f"http://{host}") != f"http://{host}"
    other_site = request.headers.get("Sec-Fetch-Site", "none") not in ("none", "same-origin")
    lacks_proof = request.method not in ("GET", "HEAD") and PROOF_HEADER not in request.headers
    if other_origin or lacks_proof or (other_site and request.path != "/"):  # a link is harmless
        abort(403, "deckgen answers only its own page")


def add_headers(response: Response) -> Response:
    response.headers.update(_HEADERS)
    response.headers.setdefault("Cache-Control", "no-store")
    return response
