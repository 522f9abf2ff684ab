"""How one connection's screen looks. Pictures name inks, and a look says what each ink is."""

import math
from functools import cache
from typing import NamedTuple

from rich.color import Color, ColorSystem
from rich.style import Style

from ..i18n import Translator, translator
from ..settings import Colours, Preferences

# ink: dark, light, high contrast, 16 colours on dark, 16 colours on light, no colour
_INKS = {
    "paper": ("#1c1c1c", "#f5f0e1", "#000000", "black", "bright_white", ""),
    "text": ("#e4ddd0", "#2b2620", "#ffffff", "white", "black", ""),
    "bright": ("bold #ffffff", "bold #000000", "bold #ffffff", "bold bright_white", "bold black", "bold"),
    "muted": ("#a39b8b", "#6b6252", "#ffffff", "white", "bright_black", ""),
    "frame": ("#6e675b", "#a0967f", "#d0d0d0", "bright_black", "bright_black", ""),
    "accent": ("bold #ffc857", "bold #8a5200", "bold #ffff00", "bold bright_yellow", "bold magenta", "bold"),
    "weapon": ("bold #ff8f4d", "bold #b33c00", "bold #ffaf00", "bold bright_red", "bold red", "bold"),
    "shield": ("#5fd7c0", "#00695c", "#00ffff", "bright_cyan", "blue", ""),
    "cheese": ("#ffd75f", "#876400", "#ffff00", "bright_yellow", "magenta", ""),
    "life": ("#ff5f7a", "#c2183c", "#ff87af", "bright_red", "red", ""),
    "danger": ("bold #ff7b72", "bold #b3121b", "bold #ff8787", "bold bright_red", "bold red", "bold"),
    "good": ("bold #8fdc7a", "bold #25701a", "bold #00ff00", "bold bright_green", "bold green", "bold"),
    "blue": ("#5fafff", "#1257c4", "#87d7ff", "bright_blue", "blue", ""),
    "red": ("#ff5f5f", "#c41e1e", "#ff8787", "bright_red", "red", ""),
    "disc": ("#303030", "#e4dcc6", "#121212", "black", "bright_white", ""),  # a wheel, behind its slots
    "aim": ("#3f444d", "#ffffff", "#303030", "black", "bright_white", ""),  # the same, at the crosshair
    "spoke": ("#4e4e4e", "#bdb298", "#6c6c6c", "bright_black", "bright_black", ""),
    "cursor": ("#4e4637", "#efd695", "#0000d7", "blue", "white", ""),  # behind a menu's chosen line, or slot
    "fur": ("#d7c0ae", "#5c4433", "#ffffff", "white", "black", ""),
}
INK_NAMES = tuple(_INKS)
_COLUMNS = {"dark": 0, "light": 1, "contrast": 2}


class Look(NamedTuple):
    theme: str = "dark"
    colours: Colours = "truecolor"
    ascii_only: bool = False
    language: str = "en"
    pixel_art: bool = False  # where there is room for it
    touch: bool = False

    @classmethod
    def of(cls, preferences: Preferences) -> "Look":
        settings, colours, ascii_only = preferences.settings, preferences.abilities.colours, preferences.ascii_only
        pixel_art = settings.pixel_art and colours in ("256", "truecolor") and not ascii_only
        return cls(settings.theme, colours, ascii_only, preferences.language, pixel_art, preferences.abilities.touch)

    def colour(self, ink: str) -> str:
        """Returns an ink's colour for pixel art, such as "#303030"."""
        return _INKS[ink][_COLUMNS[self.theme]].removeprefix("bold ")

    @property
    def words(self) -> Translator:
        return translator(self.language, self.ascii_only, True, touch=self.touch)

    @property
    def theme_name(self) -> str:
        """The name of the Textual theme that has these inks."""
        if self.colours == "16":
            return "light-16" if self.theme == "light" else "dark-16"
        return "no-colour" if self.colours == "none" else self.theme

    def style(self, ink: str) -> Style:
        """Returns the style of an ink, such as "weapon", "weapon reverse" or, in pixel art, "#ffcc33 on #303030"."""
        return _style(self.theme, self.colours, ink)


@cache
def _style(theme: str, colours: Colours, ink: str) -> Style:
    # The nearest of 16 colours would make several inks alike, so those are chosen by hand.
    column = {"none": 5, "16": 4 if theme == "light" else 3}.get(colours, _COLUMNS[theme])
    name, _, attributes = ink.partition(" ")
    paper = "" if "on " in attributes else _INKS["paper"][column]
    colour = name if name.startswith("#") else _INKS[name][column]
    style = Style.parse(f"{colour} {attributes} {paper and f'on {paper}'}".strip() or "none")
    if colours == "256" and style.color and style.bgcolor:  # once here, and not in the driver for every frame
        style += Style.from_color(_one_of_256(style.color), _one_of_256(style.bgcolor))
    return style


@cache
def _one_of_256(colour: Color) -> Color:
    """Reduces an ink as the driver does for stock widgets. That would tint the art, which gets its nearest colour."""
    if any(ink.endswith(colour.name) for inks in _INKS.values() for ink in inks):
        return colour.downgrade(ColorSystem.EIGHT_BIT)
    fixed = map(Color.from_ansi, range(16, 256))  # a terminal's own theme sets the first 16
    return min(fixed, key=lambda other: math.dist(other.get_truecolor(), colour.get_truecolor()))
