"""What a player has chosen, and what their terminal can do."""

from collections.abc import Callable, Mapping
from dataclasses import asdict, dataclass, replace
from typing import Any, Literal

from ratti_engine import fields
from ratti_engine.cards import Spin
from ratti_engine.rats import RATS
from ratti_engine.signal import Signal

from .i18n import LANGUAGES, Translator, language_of, locale_of, translator

VERSION = 1
THEMES = ("dark", "light", "contrast")
PACES = {"slow": 2.0, "normal": 1.0, "fast": 0.45, "off": 0.0}  # how long animation takes
Colours = Literal["truecolor", "256", "16", "none"]
_UNICODE_TERMINALS = (
    *("xterm", "screen", "tmux", "rxvt", "linux", "putty", "konsole", "gnome", "vte", "st", "iterm", "nsterm"),
    *("mintty", "cygwin", "ms-terminal", "eterm", "mlterm", "alacritty", "foot", "wezterm", "contour", "rio"),
)
_CHOICES = {"language": ("auto", *LANGUAGES), "theme": THEMES, "pace": PACES, "rat": RATS, "spin": tuple(Spin)}


@dataclass(frozen=True, slots=True)
class Settings:
    language: str = "auto"
    theme: str = "dark"
    pace: str = "normal"
    rat: str = "rufus"
    spin: str = "cw"
    ascii_only: bool = False
    previews: bool = True
    bell: bool = False
    hand_over: bool = True
    text_mode: bool = False
    newcomer: bool = True

    def as_json(self) -> dict[str, Any]:
        return {"version": VERSION, **asdict(self)}

    @classmethod
    def from_json(cls, value: object) -> "Settings":
        data = fields.mapping(value, "settings", required=("version",))
        fields.check_version(data["version"], VERSION)
        known: dict[str, Any] = {
            key: fields.one_of(data[key], key, _CHOICES[key]) if key in _CHOICES else fields.flag(data[key], key)
            for key in asdict(cls())
            if key in data
        }
        return cls(**known)


@dataclass(frozen=True, slots=True)
class Abilities:
    """What a terminal says of itself."""

    language: str = "en"
    colours: Colours = "truecolor"
    ascii_only: bool = False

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
        return cls(language_of(environment) or default_language, colours, not (known and utf8))


class Preferences:
    """One connection's settings, live."""

    def __init__(
        self,
        settings: Settings | None = None,
        abilities: Abilities | None = None,
        *,
        language: str | None = None,
        save: Callable[[Settings], None] | None = None,
    ) -> None:
        """`language` is from `--lang`: it wins for this visit, and is not saved."""
        self.settings = settings or Settings()
        self.abilities = abilities or Abilities()
        self.changed = Signal()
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
        return translator(self.language, self.ascii_only)

    def update(self, **changes: Any) -> None:
        if "language" in changes:
            self._language = None
        before, self.settings = self.settings, replace(self.settings, **changes)
        if self._save and self.settings != before:
            self._save(self.settings)
        self.changed.fire()
