"""What a player has chosen. `docs/formats.md` describes the JSON."""

from dataclasses import asdict, dataclass
from typing import Any

from ratti_engine import fields
from ratti_engine.cards import Spin
from ratti_engine.rats import RATS
from ratti_engine.text import clean_name

VERSION = 1
LANGUAGES = {"en": "English", "it": "Italiano"}
THEMES = ("dark", "light", "contrast")
PACES = {"slow": 2.0, "normal": 1.0, "fast": 0.45, "off": 0.0}  # how long animation takes
NUDGES = ("title", "bell", "osc9", "osc777")  # each of the last two is a desktop notification, with the bell
_CHOICES = {
    "nudge": NUDGES,
    "language": ("auto", *LANGUAGES),
    "theme": THEMES,
    "pace": PACES,
    "rat": RATS,
    "spin": tuple(Spin),
}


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
    nudge: str = "bell"
    pixel_art: bool = True
    own_deck: bool = False  # new games on this computer use the player's own deck file
    name: str = ""  # in games on this computer; empty until the player has been asked

    def as_json(self) -> dict[str, Any]:
        return {"version": VERSION, **asdict(self)}

    @classmethod
    def from_json(cls, value: object) -> "Settings":
        data = fields.mapping(value, "settings", required=("version",))
        fields.check_version(data["version"], VERSION)
        return cls(**{key: _read(key, data[key]) for key in asdict(cls()) if key in data})


def _read(key: str, value: object) -> Any:
    if key == "name":
        return clean_name(fields.text(value, key, 500))
    return fields.one_of(value, key, _CHOICES[key]) if key in _CHOICES else fields.flag(value, key)
