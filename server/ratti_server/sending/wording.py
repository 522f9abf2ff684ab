"""Writes the messages that leave the server. They are plain text, for services that may read markup into it."""

import unicodedata
from typing import NamedTuple

from ratti_tui.i18n import Translator, translator
from ratti_tui.words import tournaments as tournament_words
from ratti_tui.words.addresses import way_lines
from ratti_tui.words.my_games import terms_label
from ratti_tui.words.names import GAME_TITLE, clock_label, duration_label
from ratti_values.tournaments import Plan

from ..club.outbox.facts import Challenged, Fact, MoveOwed, Opened, Starting, Won
from ..club.outbox.parcels import Parcel
from ..config import Config

LONGEST_NUDGE_BYTES = 3000  # ntfy makes an attachment of a message over 4,096
MOST_NUDGE_LINES, MOST_WINNERS = 10, 4
_HARMLESS = " -',!?"


class Letter(NamedTuple):
    title: str
    body: str
    url: str | None = None  # what a tap on a nudge opens


def defused(name: str) -> str:
    """Puts a dot in place of each sign that some service reads as a mention, a command, a link or markup."""

    def is_harmless(char: str, *, first: bool) -> bool:
        forms = unicodedata.normalize("NFKC", char).replace("。", ".")  # a link may be written with either
        return all(each.isalnum() or not each.isascii() or (each in _HARMLESS and not first) for each in forms)

    return "".join(char if is_harmless(char, first=not index) else "·" for index, char in enumerate(name))


def letter(parcel: Parcel, config: Config) -> Letter:
    _ = translator(parcel.phone.language if parcel.phone else config.language)
    lines = [_line(_, fact, config, parcel.time_zone) for fact in parcel.facts]
    if parcel.phone:
        shown = lines[:MOST_NUDGE_LINES]
        while len("\n".join(shown).encode()) > LONGEST_NUDGE_BYTES:
            shown.pop()
        more = [_("And {count} more.", count=len(lines) - len(shown))] if shown != lines else []
        lines = [*shown, *more]
    return Letter(defused(parcel.club_name) or GAME_TITLE, "\n".join(lines), _url(parcel, config))


def _url(parcel: Parcel, config: Config) -> str | None:
    """Returns the URL of the game that has least time left, or else the lobby's, if a phone can reach it."""
    moves = [fact for fact in parcel.facts if isinstance(fact, MoveOwed)]
    first = min(moves, key=lambda move: (move.seconds_left is None, move.seconds_left or 0), default=None)
    return config.way_in(f"game {first.game_id}" if first else "").to_scan


def _line(_: Translator, fact: Fact, config: Config, time_zone: str) -> str:
    match fact:
        case MoveOwed(opponent, None):
            return _("Your move against {name}", name=_name(_, opponent))
        case MoveOwed(opponent, seconds, is_urgent):
            name, time = _name(_, opponent), duration_label(_, seconds or 0)
            game = (
                _("Time is running out against {name}", name=name)
                if is_urgent
                else _("Your move against {name}", name=name)
            )
            return _("{game}: {time} left", game=game, time=time)
        case Challenged(host, terms, None):
            return _("{name} challenges you ({terms})", name=_name(_, host), terms=terms_label(_, terms))
        case Challenged(host, terms, code):
            offer = _("{name} challenges anyone ({terms})", name=_name(_, host), terms=terms_label(_, terms))
            return "\n".join([offer, *way_lines(_, config.way_in(f"join {code}"))])
        case Starting(plan, None):
            return _("Your tournament has started: {name}", name=_title(_, plan))
        case Starting(plan, seconds):
            time = duration_label(_, max(60, seconds or 0))
            return _("Your tournament starts in {time}: {name}", name=_title(_, plan), time=time)
        case Opened(plan, code):
            return "\n".join([*_invitation(_, plan, time_zone), *way_lines(_, config.way_in(f"tournament {code}"))])
        case Won(plan, winners):
            names = ", ".join(_name(_, each) for each in winners[:MOST_WINNERS]) + "…" * (len(winners) > MOST_WINNERS)
            details = {"names": names, "tournament": _title(_, plan)}
            return _.plural(
                "Winner of {tournament}: {names}", "Winners of {tournament}: {names}", len(winners), **details
            )


def _invitation(_: Translator, plan: Plan, time_zone: str) -> list[str]:
    terms = f"{tournament_words.length_label(_, plan, plan.rounds)}, {clock_label(_, plan.clock)}"
    lines = [_("New tournament: {name} ({terms})", name=_title(_, plan), terms=terms)]
    if plan.starts_utc:
        lines.append(_("It starts at {time}", time=tournament_words.time_label(plan.starts_utc, time_zone)))
    return lines


def _name(_: Translator, name: str) -> str:
    return tournament_words.name_label(_, defused(name))


def _title(_: Translator, plan: Plan) -> str:
    return tournament_words.title(_, defused(plan.name), plan.format)
