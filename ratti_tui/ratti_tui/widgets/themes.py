"""Our Textual themes. Each ink of the pictures is also a variable, such as `$ink-accent`."""

from dataclasses import replace
from functools import cache

from textual.theme import BUILTIN_THEMES, Theme

from ratti_values.settings import THEMES

from ..art.look import INK_NAMES, Look

_LOOKS = (*map(Look, THEMES), Look("dark", "16"), Look("light", "16"), Look("dark", "none"))


@cache
def our_themes() -> list[Theme]:
    return [_theme(look) for look in _LOOKS]


def _theme(look: Look) -> Theme:
    ink, dark = {name: _css_colour(look, name) for name in INK_NAMES}, look.theme != "light"
    base = BUILTIN_THEMES["textual-dark" if look.colours == "truecolor" else "ansi-dark"]
    return replace(
        base,
        name=look.theme_name,
        dark=dark,
        primary=ink["accent"],
        secondary=ink["shield"],
        accent=ink["accent"],
        warning=ink["weapon"],
        error=ink["danger"],
        success=ink["good"],
        foreground=ink["text"],
        background=ink["paper"],
        surface=ink["paper"],
        panel=ink["paper"],
        variables={
            **base.variables,
            "cursor-text-style": "bold underline" if look.colours == "none" else "bold",
            **{f"ink-{name}": colour for name, colour in ink.items()},
            **dict.fromkeys(("scrollbar", "scrollbar-hover", "scrollbar-active"), ink["frame"]),
            **{f"scrollbar-background{state}": ink["paper"] for state in ("", "-hover", "-active")},
        },
    )


def _css_colour(look: Look, ink: str) -> str:
    colour = look.style(ink).color
    if colour is None:
        return "ansi_default"
    return colour.name if colour.name.startswith("#") else f"ansi_{colour.name}"
