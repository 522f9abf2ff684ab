"""Asking who will play at one keyboard."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from ratti_engine.cards import Spin
from ratti_engine.rats import RATS, other_rat
from ratti_engine.record import Player, with_different_rats
from ratti_engine.series import LENGTHS
from ratti_engine.text import NAME_WIDTH

from ..i18n import N_, Translator
from ..ports.dialogs import Dialogs, Option
from ..ports.forms import Answers, Field, Form
from ..ports.frontend import Frontend
from ..words.series import length_label
from .series import length_option, next_length
from .settings import SIDES, pick_core

OTHER_PLAYERS, LENGTH = -1, -2  # in a menu of seats


class Lineup(NamedTuple):
    """Who plays, with the one who starts first, and for how many games."""

    players: tuple[Player, Player]
    spins: tuple[Spin, Spin]
    best_of: int = 1

    def started_by(self, seat: int) -> "Lineup":
        return self._replace(
            players=(self.players[seat], self.players[1 - seat]), spins=(self.spins[seat], self.spins[1 - seat])
        )


async def ask_lineup(frontend: Frontend, last: Lineup | None) -> Lineup | None:
    """Asks who plays, starting from the last two who did. Returns None for back."""
    if not frontend.interactive:
        return await (_ask_script_again(frontend, last) if last else _ask_script(frontend, _usual(frontend)))
    _, (players, spins, _best_of) = frontend.preferences.words, last or _usual(frontend)
    answers = {"starter": "0", "length": "1"}
    for seat, player in enumerate(players):
        answers |= {f"name{seat}": player.name, f"rat{seat}": player.rat, f"spin{seat}": spins[seat].value}
    form = Form(
        _("Hot-seat: two players"),
        N_("Play"),
        answers,
        partial(_fields, _),
        partial(_read, _),
        cursor="" if last else "name0",
        portraits=("rat0", "rat1"),
    )
    return await frontend.fill(form)


def _usual(frontend: Dialogs) -> Lineup:
    _, settings = frontend.preferences.words, frontend.preferences.settings
    first, second = (Player(name, settings.rat) for name in _names(_, settings.name, ""))
    return Lineup(with_different_rats(first, second), (Spin(settings.spin), Spin(settings.spin)))


def _names(_: Translator, *typed: str) -> tuple[str, str]:
    """Returns two names that differ, and are not empty."""
    first, second = (name or _("Player {number}", number=number) for number, name in enumerate(typed, 1))
    return first, second if second != first else f"{second} 2"


def _fields(_: Translator, answers: Answers) -> Sequence[Field]:
    fields, sides = [], {side.value: _(label) for side, label in SIDES.items()}
    for seat in (0, 1):
        rats = {rat: name for rat, name in RATS.items() if rat != answers[f"rat{1 - seat}"]}
        fields += [
            Field(f"name{seat}", _("Player {number}", number=seat + 1), longest=NAME_WIDTH, starts_group=seat == 1),
            Field(f"rat{seat}", _("Rat {number}", number=seat + 1), rats),
            Field(f"spin{seat}", _("Wheel {number}", number=seat + 1), sides),
        ]
    names = _names(_, answers["name0"], answers["name1"])
    starters = {str(seat): _("{name}, who is younger", name=name) for seat, name in enumerate(names)}
    return [
        *fields,
        Field("starter", _("Who starts"), starters, starts_group=True),
        Field("length", _("Length"), {str(best_of): length_label(_, best_of) for best_of in LENGTHS}),
    ]


def _read(_: Translator, answers: Answers) -> Lineup:
    first, second = _names(_, answers["name0"], answers["name1"])
    players = Player(first, answers["rat0"]), Player(second, answers["rat1"])
    lineup = Lineup(players, (Spin(answers["spin0"]), Spin(answers["spin1"])), int(answers["length"]))
    return lineup.started_by(int(answers["starter"]))


# A script has written its answers in advance, so it is asked one question at a time, in an order that must not change.


async def _ask_script(frontend: Dialogs, usual: Lineup) -> Lineup | None:
    _, settings = frontend.preferences.words, frontend.preferences.settings
    sides: list[tuple[Player, Spin]] = []
    for number, default in enumerate(usual.players, 1):
        typed = await frontend.ask(_("Player {number}", number=number), _("Name"), default.name, NAME_WIDTH)
        name, taken = typed or default.name, sides[0][0].rat if sides else ""
        if sides:
            name = _names(_, sides[0][0].name, name)[1]
        title = _("{name}, pick your rat", name=name)
        core = await pick_core(frontend, title, other_rat(settings.rat, taken), settings.spin, taken)
        if core is None:
            return None
        sides.append((Player(name, core[0]), core[1]))
    (first, first_spin), (second, second_spin) = sides
    options = [Option(first.name, 0), Option(second.name, 1)]
    younger, best_of = await _pick_starter(frontend, _("Who is younger?"), [_("The younger player starts.")], options)
    return None if younger is None else Lineup((first, second), (first_spin, second_spin), best_of).started_by(younger)


async def _ask_script_again(frontend: Dialogs, last: Lineup) -> Lineup | None:
    _, names = frontend.preferences.words, [player.name for player in last.players]
    options = [Option(_("{first} starts against {second}", first=names[s], second=names[1 - s]), s) for s in (0, 1)]
    options.append(Option(_("Other players, or other rats"), OTHER_PLAYERS))
    starter, best_of = await _pick_starter(frontend, _("Hot-seat: two players"), [], options)
    if starter == OTHER_PLAYERS:
        return await _ask_script(frontend, last)
    return None if starter is None else last._replace(best_of=best_of).started_by(starter)


async def _pick_starter(
    frontend: Dialogs, title: str, lines: list[str], options: list[Option[int]]
) -> tuple[int | None, int]:
    _, best_of = frontend.preferences.words, 1
    while (chosen := await frontend.menu(title, lines, [*options, length_option(_, best_of, LENGTH)])) == LENGTH:
        best_of = next_length(best_of)
    return chosen, best_of
