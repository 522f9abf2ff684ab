"""Seasons, described."""

from collections.abc import Sequence

from ratti_values.seasons import Season, SeasonPlace

from ..i18n import Translator
from .names import marked_if_program


def season_label(_: Translator, season: Season) -> str:
    return _(
        "{name}: {first} to {last}",
        name=season.name,
        first=season.first_day.isoformat(),
        last=season.last_day.isoformat(),
    )


def place_label(_: Translator, place: SeasonPlace) -> str:
    parts = [_.plural("{count} point", "{count} points", place.points)]
    if place.tournaments:
        parts.append(_.plural("{count} tournament", "{count} tournaments", place.tournaments))
    if place.wins or place.ties or place.losses:
        parts.append(_("won {wins}, lost {losses}, tied {ties}", wins=place.wins, losses=place.losses, ties=place.ties))
    return f"{marked_if_program(_, place.name, place.program)}: {'; '.join(parts)}"


def notes(_: Translator, season: Season) -> list[str]:
    scoring = _(
        "Outside tournaments, a rated game of 10 turns or more gives 2 points for a win and 1 for a tie. "
        "A tournament gives 1, and 2 for each player who finishes below you."
    )
    return [scoring] if season.places else [_("Nobody has played in this season yet."), scoring]


def report_lines(_: Translator, season: Season, known: Sequence[Season]) -> list[str]:
    lines = [
        season_label(_, season),
        *(f"{place.rank}. {place_label(_, place)}" for place in season.places),
        *notes(_, season),
    ]
    if others := [each.name for each in known if each.name != season.name]:
        lines.append(_("Other seasons: {names}.", names=", ".join(others)))
    return lines
