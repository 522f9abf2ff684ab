"""Translation. The language belongs to a connection, so nothing here is global."""

import gettext
import io
import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache
from importlib.resources import files

import polib

from ratti_engine.cards import Card, Kind
from ratti_engine.errors import RattiError
from ratti_values.settings import LANGUAGES

_ASCII_SPELLING = str.maketrans(
    {"à": "a'", "è": "e'", "é": "e'", "ì": "i'", "ò": "o'", "ù": "u'", "È": "E'", "°": "o", "…": "...", "·": "-"}
)


def N_(text: str) -> str:
    """Marks a text for the catalogue. It is translated where it is shown."""
    return text


_KINDS = {Kind.WEAPON: N_("weapon"), Kind.SHIELD: N_("shield"), Kind.CHEESE: N_("cheese")}

# What a browser is told in place of the texts that speak of SSH keys or of a terminal.
IN_BROWSER = {
    "It is on the clipboard, if your terminal allows. If not, hold Shift and select it.": N_(
        "It is on the clipboard, if your browser allows."
    ),
    "Slow games need an SSH key, since that is how the server knows you when you come back. "
    "Make one with ssh-keygen, and connect with a name of your own.": N_(
        "Slow games need an account, since that is how the server knows you when you come back."
    ),
    "Hosting a tournament needs an SSH key. Make one with ssh-keygen, and connect with a name of your own.": N_(
        "Hosting a tournament needs an account, and you are a guest."
    ),
    "A slow tournament needs an SSH key. Make one with ssh-keygen, and connect with a name of your own.": N_(
        "A slow tournament needs an account, and you are a guest."
    ),
    "Nudges need an SSH key. Make one with ssh-keygen, and connect with a name of your own.": N_(
        "Nudges need an account, and you are a guest."
    ),
    "{name} is a guest, and slow games need an SSH key.": N_("{name} is a guest, and slow games need an account."),
    "This server is for members only, and has no guests. Members connect with their own name and SSH key. "
    "To join, ask whoever runs it for an invitation.": N_(
        "This server is for members only. To join, or if you have lost your key, ask whoever runs it for an invitation."
    ),
}


@dataclass(frozen=True)
class Message:
    """A sentence whose reader, and so whose language, is not known yet."""

    template: str
    details: Mapping[str, object] = field(default_factory=dict)


def later(template: str, /, **details: object) -> Message:
    return Message(template, details)


class Translator:
    """Translates into one language. Details are only values in a template, so a name such as `{x}` stays a name."""

    def __init__(self, language: str, ascii_only: bool, visual: bool, in_browser: bool, touch: bool) -> None:
        self.language = language
        self.visual = visual  # the words go on a screen, where cards have icons, and not into text mode
        self.touch = touch  # that screen has buttons, so the words name no keys
        self._ascii_only = ascii_only
        self._catalogue = _catalogue(language)
        self._reworded = IN_BROWSER if in_browser else {}
        self._plain: dict[str, str] = {}

    def __call__(self, text: str | Message | RattiError, /, **details: object) -> str:
        if isinstance(text, str):
            if not details:
                return self._plain.get(text) or self._plain.setdefault(text, self._fill(self._translated(text), {}))
            return self._fill(self._translated(text), details)
        return self._fill(self._translated(text.template), text.details)

    def plural(self, one: str, many: str, count: int, /, **details: object) -> str:
        return self._fill(self._catalogue.ngettext(one, many, count), {"count": count, **details})

    def _translated(self, template: str) -> str:
        return self._catalogue.gettext(self._reworded.get(template, template))

    def _fill(self, template: str, details: Mapping[str, object]) -> str:
        if self._ascii_only:
            template = template.translate(_ASCII_SPELLING)
        return template.format_map({key: self._detail(value) for key, value in details.items()})

    def _detail(self, value: object) -> object:
        if isinstance(value, Card):
            return self.code(value)
        return self(value) if isinstance(value, (Message, RattiError)) else value

    def code(self, card: Card) -> str:
        """Returns what is typed for a card: the initial of its kind in this language, and its icons."""
        return f"{self(_KINDS[card.kind])[0].upper()}{card.icons or ''}"


@cache
def translator(
    language: str, ascii_only: bool = False, visual: bool = False, in_browser: bool = False, touch: bool = False
) -> Translator:
    return Translator(language, ascii_only, visual, in_browser, touch)


@cache
def _catalogue(language: str) -> gettext.NullTranslations:
    if language == "en":
        return gettext.NullTranslations()
    # Compiled on first use: there is then no .mo file to go stale, or to be missing from an install.
    source = files(__package__).joinpath("locale", f"{language}.po").read_text(encoding="utf-8")
    return gettext.GNUTranslations(io.BytesIO(polib.pofile(source).to_binary()))


def initials(word: str) -> set[str]:
    """Returns a word's first letter in every language: y and s for yes."""
    return {translator(language)(word)[0].lower() for language in LANGUAGES}


def locale_of(environment: Mapping[str, str], category: str) -> str:
    return next((environment[name] for name in ("LC_ALL", category, "LANG") if environment.get(name)), "")


def language_of(environment: Mapping[str, str]) -> str | None:
    """Returns the first language that we have, of those in `LANGUAGE` and then the locale's."""
    wishes = [*environment.get("LANGUAGE", "").split(":"), locale_of(environment, "LC_MESSAGES")]
    languages = (re.split(r"[_.@-]", wish)[0].lower() for wish in wishes)
    return next((language for language in languages if language in LANGUAGES), None)
