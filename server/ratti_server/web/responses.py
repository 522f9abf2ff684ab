"""The answers to plain HTTP requests. None of them stores or changes anything."""

from email.utils import formatdate
from html import escape
from http import HTTPStatus

from websockets.datastructures import Headers
from websockets.http11 import Request, Response

from ratti_engine.errors import Refusal
from ratti_tui.i18n import translator
from ratti_tui.words.names import GAME_TITLE

from .browser import Browser, listed, wanted
from .document import resource

RETRY_SECONDS = 5
_HTML = "text/html; charset=utf-8"
_ON_EVERY_RESPONSE = {
    "Connection": "close",
    "X-Content-Type-Options": "nosniff",
    "X-Frame-Options": "DENY",
    "X-Robots-Tag": "noindex, nofollow",
    "Referrer-Policy": "no-referrer",  # a path may hold a code
    "Cross-Origin-Resource-Policy": "same-origin",
}


def document_for(request: Request, browser: Browser) -> Response:
    found = resource(request.path.partition("?")[0], browser.language)
    if found is None:
        missing = Refusal("There is no such page. Check the address.", code="no_page")
        return refusal_page(request, browser, HTTPStatus.NOT_FOUND, missing)
    headers = {
        "Content-Type": found.content_type,
        "Content-Security-Policy": found.policy,
        "Cache-Control": "private, no-cache",
        "ETag": found.etag,
        "Vary": "Accept-Language, Accept-Encoding",
    }
    if found.content_type.startswith("text/html"):
        headers["Set-Cookie"] = browser.renewed_cookie()
    else:  # or a whole room would ask for the icon again each time that a round changes their addresses
        headers["Cache-Control"] = "max-age=86400"
    body = found.body
    if "gzip" in wanted(request.headers, "Accept-Encoding"):
        body, headers["Content-Encoding"] = found.gzipped, "gzip"
    is_unchanged = headers["ETag"].lower() in listed(request.headers, "If-None-Match")
    return _response(request, HTTPStatus.NOT_MODIFIED if is_unchanged else HTTPStatus.OK, headers, body)


def refusal_page(request: Request, browser: Browser, status: HTTPStatus, why: Refusal) -> Response:
    """Makes a page of one sentence. It loads itself again if the cause is one that passes."""
    page = (
        f'<!doctype html><html lang="{browser.language}">'
        '<meta name="viewport" content="width=device-width, initial-scale=1">'
        f"<title>{GAME_TITLE}</title><p>{escape(translator(browser.language)(why))}</p></html>\n"
    )
    headers = {"Content-Type": _HTML, "Content-Security-Policy": "default-src 'none'", "Cache-Control": "no-store"}
    if status is HTTPStatus.SERVICE_UNAVAILABLE:
        headers["Retry-After"] = headers["Refresh"] = str(RETRY_SECONDS)
    elif status is HTTPStatus.METHOD_NOT_ALLOWED:
        headers["Allow"] = "GET, HEAD"
    return _response(request, status, headers, page.encode())


def _response(request: Request, status: HTTPStatus, headers: dict[str, str], body: bytes) -> Response:
    every = {"Date": formatdate(usegmt=True), **_ON_EVERY_RESPONSE, **headers, "Content-Length": str(len(body))}
    has_body = request.method != "HEAD" and status is not HTTPStatus.NOT_MODIFIED
    return Response(status.value, status.phrase, Headers(every), body if has_body else b"")
