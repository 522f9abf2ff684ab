"""Choosing settings, a name and a rat."""

from collections.abc import Mapping
from functools import partial

from ratti_engine.cards import Spin
from ratti_engine.rats import RATS
from ratti_engine.text import NAME_WIDTH
from ratti_values.settings import LANGUAGES

from ..i18n import N_
from ..ports.dialogs import Command, Dialogs, Option, Placement, Portraits, leave
from ..words.names import RAT_LORE

_SWITCH: Mapping[object, str] = {True: N_("on"), False: N_("off")}
_SETTINGS: dict[str, tuple[str, Mapping[object, str]]] = {
    "theme": (N_("Theme: {value}"), {"dark": N_("dark"), "light": N_("light"), "contrast": N_("high contrast")}),
    "pace": (
        N_("Animation: {value}"),
        {"normal": N_("steady"), "fast": N_("fast"), "off": N_("none"), "slow": N_("slow")},
    ),
    "previews": (N_("Previews: {value}"), _SWITCH),
    "bell": (N_("Bell on my turn: {value}"), _SWITCH),
    "ascii_only": (N_("ASCII only: {value}"), _SWITCH),
    "text_mode": (N_("Text mode, from the next start: {value}"), _SWITCH),
    "pixel_art": (N_("Pictures: {value}"), {True: N_("pixel art"), False: N_("line drawings")}),
    "nudge": (
        N_("Nudges: {value}"),
        {
            "bell": N_("title and bell"),
            "osc9": N_("also a desktop notice (OSC 9)"),
            "osc777": N_("also a desktop notice (OSC 777)"),
            "title": N_("window title only"),
        },
    ),
    "hand_over": (N_("Hide hands between turns: {value}"), _SWITCH),
}
SIDES = {Spin.CW: N_("clockwise"), Spin.CCW: N_("anticlockwise")}


async def edit_settings(frontend: Dialogs, *, hot_seat: bool, online: bool = False, with_name: bool = False) -> None:
    """Shows the menu of settings. Each choice moves a setting on to its next value."""
    preferences = frontend.preferences
    applies = {
        "hand_over": hot_seat,
        "nudge": online,
        "theme": frontend.visual,
        "pace": frontend.visual,
        "pixel_art": frontend.visual,
    }
    keys = [key for key in _SETTINGS if applies.get(key, True)]
    chosen: str | None = "language"
    while chosen:
        _ = preferences.words
        options = [Option(f"Language / Lingua: {LANGUAGES[preferences.language]}", "language")]
        for key in keys:
            label, values = _SETTINGS[key]
            options.append(Option(_(label, value=_(values[getattr(preferences.settings, key)])), key))
        if with_name:
            name = preferences.settings.name or _("not chosen yet")
            options.append(Option(_("My name: {name}", name=name), "name", "n", N_("name")))
        selected = [option.value for option in options].index(chosen)
        chosen = await frontend.menu(_("Settings"), options=options, selected=selected)
        if chosen == "name":
            await ask_name(frontend, preferences.settings.name)
        elif chosen == "language":
            preferences.update(language=_after(list(LANGUAGES), preferences.language))
        elif chosen:
            preferences.update(**{chosen: _after(list(_SETTINGS[chosen][1]), getattr(preferences.settings, chosen))})


def _after(values: list[object], current: object) -> object:
    return values[(values.index(current) + 1) % len(values)]


async def ask_name(frontend: Dialogs, default: str) -> bool:
    """Asks what to call the player in games on this computer, and remembers it. Returns False for back."""
    _ = frontend.preferences.words
    typed = await frontend.ask(_("Your name"), _("What shall the rats call you?"), default, NAME_WIDTH)
    if typed is not None:
        frontend.preferences.update(name=typed or default)
    return typed is not None


async def pick_core(frontend: Dialogs, title: str, rat: str, spin: str, taken: str = "") -> tuple[str, Spin] | None:
    _ = frontend.preferences.words
    rats = tuple(each for each in RATS if each != taken)
    options = [Option(f"{RATS[each]} {_(RAT_LORE[each])}", each) for each in rats]
    chosen = await frontend.menu(title, options=options, selected=rats.index(rat), figure=Portraits(rats))
    if chosen is None:
        return None
    sides = [Option(_(label), side) for side, label in SIDES.items()]
    side = await frontend.menu(
        _("Which way does the wheel turn?"), [RATS[chosen]], sides, selected=list(Spin).index(Spin(spin))
    )
    return None if side is None else (chosen, side)


async def _pick_my_core(frontend: Dialogs) -> None:
    preferences = frontend.preferences
    _, settings = preferences.words, preferences.settings
    if core := await pick_core(frontend, _("Pick your rat"), settings.rat, settings.spin):
        preferences.update(rat=core[0], spin=core[1].value)


def last_commands(frontend: Dialogs, *more: Command, online: bool) -> list[Command]:
    """Returns what both the title screen and the lobby end with: the rat, the settings, help and quitting."""
    _, rat = frontend.preferences.words, RATS[frontend.preferences.settings.rat].removesuffix(" de' Topis")
    settings = partial(edit_settings, frontend, hot_seat=not online, online=online, with_name=not online)
    return [
        Command(N_("rat"), "r", _("My rat: {rat}", rat=rat), partial(_pick_my_core, frontend), Placement.MORE),
        Command(N_("settings"), "o", _("Settings"), settings, Placement.MORE),
        Command(N_("rules"), "?", _("help"), frontend.rules, Placement.HINTS),
        Command(N_("quit"), "q", _("quit"), leave, Placement.HINTS),
        *more,  # last, since a script may pick any of the others by its place
    ]
