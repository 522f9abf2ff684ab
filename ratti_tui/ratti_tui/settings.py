"""One connection's settings, and what its terminal can do."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from typing import Any, Literal

from ratti_engine.signal import Signal
from ratti_values.settings import PACES, Settings

from .i18n import Translator, language_of, locale_of, translator

Colours = Literal["truecolor", "256", "16", "none"]
_UNICODE_TERMINALS = (
    *("xterm", "screen", "tmux", "rxvt", "linux", "putty", "konsole", "gnome", "vte", "st", "iterm", "nsterm"),
    *("mintty", "cygwin", "ms-terminal", "eterm", "mlterm", "alacritty", "foot", "wezterm", "contour", "rio"),
)


@dataclass(frozen=True, slots=True)
class Abilities:
    """What a terminal says of itself."""

    language: str = "en"
    colours: Colours = "truecolor"
    ascii_only: bool = False
    has_a_window: bool = True  # others might print a title, or a notification, as text
    in_browser: bool = False
    touch: bool = False  # its page shows real buttons and fields

    @classmethod
    def of(cls, environment: Mapping[str, str], default_language: str = "en") -> "Abilities":
        term = environment.get("TERM", "").lower()
        antique = term.startswith("vt") and not term.startswith("vte")
        colours: Colours = "16"
        if environment.get("NO_COLOR") or antique or term.endswith(("-m", "-mono")):
            colours = "none"
        elif environment.get("COLORTERM") in ("truecolor", "24bit") or any(
            name in term for name in ("direct", "truecolor", "kitty", "ghostty", "alacritty", "wezterm", "foot")
        ):
            colours = "truecolor"
        elif "256" in term:
            colours = "256"
        known = term.startswith(_UNICODE_TERMINALS) or colours in ("256", "truecolor")
        locale = locale_of(environment, "LC_CTYPE").lower()
        utf8 = not locale or "utf" in locale  # many clients send no locale; C, it_IT and it_IT@euro are not UTF-8
        return cls(
            language_of(environment) or default_language,
            colours,
            not (known and utf8),
            known and not term.startswith(("linux", "eterm")),
        )


class Preferences:
    """One connection's settings, which say when they change."""

    def __init__(
        self,
        settings: Settings | None = None,
        abilities: Abilities | None = None,
        *,
        language: str | None = None,
        save: Callable[[Settings], None] | None = None,
    ) -> None:
        """Starts from saved settings. `language` is from `--lang`: it wins for this visit, and is not saved."""
        self.settings = settings or Settings()
        self.abilities = abilities or Abilities()
        self.changed = Signal()
        self.visual = False  # the frontend in use says whether it is the screens
        self._language = language
        self._save = save

    @property
    def language(self) -> str:
        chosen = self._language or self.settings.language
        return self.abilities.language if chosen == "auto" else chosen

    @property
    def ascii_only(self) -> bool:
        return self.settings.ascii_only or self.abilities.ascii_only

    @property
    def pace(self) -> float:
        return PACES[self.settings.pace]

    @property
    def words(self) -> Translator:
        by_touch = self.visual and self.abilities.touch
        return translator(self.language, self.ascii_only, self.visual, self.abilities.in_browser, by_touch)

    def update(self, **changes: Any) -> None:
        if "language" in changes:
            self._language = None
        before, self.settings = self.settings, replace(self.settings, **changes)
        if self._save and self.settings != before:
            self._save(self.settings)
        self.changed.fire()
