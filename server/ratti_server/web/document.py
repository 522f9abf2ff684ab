"""Puts the page together from the files in `page/`, as one document for each language."""

import base64
import gzip
import hashlib
import html
import json
import re
from functools import cache
from importlib.resources import files
from string import Template
from typing import NamedTuple

from ratti_tui.i18n import Translator, translator
from ratti_tui.words.names import GAME_TITLE

# Each comes after those that it imports.
SCRIPTS = (
    *("elements", "escapes", "cells", "shapes", "painter", "fit", "keyboard", "pointer", "controls", "screen"),
    *("transcript", "doorstep", "copying", "wake-lock", "connection", "main"),
)
_IMPORT = re.compile(r"^import .*;\n", re.MULTILINE)
_LOOKS_LIKE_A_FILE = re.compile(r"/[^/]*\.")
_PAPER = "#1c1c1c"


class Resource(NamedTuple):
    body: bytes
    gzipped: bytes
    content_type: str
    etag: str
    policy: str  # the Content-Security-Policy


def resource(path: str, language: str) -> Resource | None:
    """Returns what is served at a path. Any path that could be a command gives the page."""
    if path == "/icon.png":
        return _icon()
    if path == "/manifest.webmanifest":
        return _manifest()
    return None if _LOOKS_LIKE_A_FILE.match(path) else _page(language)


@cache
def _page(language: str) -> Resource:
    """Inlines the scripts and the style. A room of phones behind one address then needs one connection each."""
    style = _read("style.css").decode()
    script = "\n".join(_IMPORT.sub("", _read(f"{name}.js").decode()) for name in SCRIPTS)
    words = {name: html.escape(text) for name, text in _words(translator(language)).items()}
    body = Template(_read("index.html").decode()).substitute(words, language=language, style=style, script=script)
    allowed = f"script-src {_hash(script)}; style-src {_hash(style)}; connect-src 'self'; manifest-src 'self'; "
    return _resource(body.encode(), "text/html; charset=utf-8", allowed)


def _words(_: Translator) -> dict[str, str]:
    return {
        "title": GAME_TITLE,
        "description": _("Ratti e Robot Rotanti, a card game by Silvio Moioli"),
        "needs_scripts": _("This page needs JavaScript."),
        "connecting": _("Connecting…"),
        "reconnecting": _("Reconnecting…"),
        "text_mode": _("Text mode, for screen readers"),
        "show_table": _("Show the table"),
        "picture": _("The game is drawn as a picture. For a screen reader, follow the link to text mode."),
        "your_name": _("Your name"),
        "code": _("Invitation or link code"),
        "have_a_code": _("I have a code"),
        "not_now": _("Go to the lobby instead"),
        "answer": _("Your answer"),
        "send": _("Send"),
        "come_back": _("Come back"),
        "copy": _("Copy"),
        "share": _("Share"),
        "close": _("Close"),
    }


@cache
def _manifest() -> Resource:
    manifest = {
        "name": GAME_TITLE,
        "short_name": "Ratti",
        "start_url": "/",
        "display": "standalone",
        "background_color": _PAPER,
        "theme_color": _PAPER,
        "icons": [{"src": "/icon.png", "sizes": "512x512", "type": "image/png", "purpose": "any maskable"}],
    }
    return _resource(json.dumps(manifest).encode(), "application/manifest+json")


@cache
def _icon() -> Resource:
    return _resource(_read("icon.png"), "image/png")


def _read(name: str) -> bytes:
    return files(__package__).joinpath("page", name).read_bytes()


def _hash(inlined: str) -> str:
    return f"'sha256-{base64.b64encode(hashlib.sha256(inlined.encode()).digest()).decode()}'"


def _resource(body: bytes, content_type: str, allowed: str = "") -> Resource:
    policy = f"default-src 'none'; {allowed}img-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
    etag = f'W/"{hashlib.sha256(body).hexdigest()[:16]}"'
    return Resource(body, gzip.compress(body, mtime=0), content_type, etag, policy)
