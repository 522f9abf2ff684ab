"""Tournaments, described."""

from collections.abc import Iterable
from datetime import datetime
from functools import lru_cache
from itertools import pairwise
from zoneinfo import ZoneInfo

from ratti_engine.rats import RATS
from ratti_values.tournaments import (
    STAYING,
    Attendance,
    Bout,
    Ending,
    Format,
    Listed,
    Outcome,
    Place,
    Plan,
    Stage,
    Tournament,
)

from ..i18n import N_, Message, Translator, later
from .names import clock_label, duration_label, marked

PODIUM = 3
LATEST_OF_AN_ARENA = 12  # results that are shown beside its running games
FORMAT_NAMES = {Format.SWISS: N_("Swiss tournament"), Format.ARENA: N_("Arena"), Format.SLOW: N_("Slow tournament")}
PODIUM_RANKS = {1: N_("1st"), 2: N_("2nd"), 3: N_("3rd")}
_ABSENCES = {
    Attendance.PAUSED: N_("paused"),
    Attendance.WITHDRAWN: N_("withdrawn"),
    Attendance.REMOVED: N_("removed"),
}
_ENDINGS = {
    Ending.PLAYED: N_("Finished"),
    Ending.ENDED_EARLY: N_("Ended early"),
    Ending.NO_PAIRING: N_("Ended: any further round would repeat a game"),
    Ending.TOO_FEW: N_("Ended: too few players were left"),
    Ending.GAME_LIMIT: N_("Ended: it reached the limit on games"),
}


def title(_: Translator, name: str, kind: Format) -> str:
    return name or _(FORMAT_NAMES[kind])


def name_label(_: Translator, name: str) -> str:
    return name or _("(deleted)")


def time_label(utc: int, time_zone: str = "UTC") -> str:
    return datetime.fromtimestamp(utc // 1000, ZoneInfo(time_zone)).strftime("%Y-%m-%d %H:%M %Z")


def time_left(_: Translator, seconds: int) -> str:
    return f"{seconds} s" if seconds < 60 else f"{seconds // 60} min" if seconds < 7200 else duration_label(_, seconds)


def length_label(_: Translator, plan: Plan, rounds: int) -> str:
    if plan.format is Format.ARENA:
        return _("arena of {count} min", count=plan.minutes)
    if plan.format is Format.SLOW:
        return _("round robin")
    return _.plural("Swiss, {count} round", "Swiss, {count} rounds", rounds)


def terms(_: Translator, tournament: Tournament) -> tuple[str, ...]:
    """Words a tournament's terms, with what matters most first."""
    plan = tournament.plan
    parts = [length_label(_, plan, tournament.rounds), clock_label(_, plan.clock)]
    # The set-up menu's word agrees with "tournament" in Italian, whereas "rated" agrees with "game".
    parts.append(_("Rated").lower() if plan.rated else _("unrated"))
    parts += [_("programs may enter")] if plan.programs else []
    return tuple(parts)


def terms_line(_: Translator, tournament: Tournament) -> str:
    return ", ".join(terms(_, tournament))


def listed_label(_: Translator, listed: Listed, time_zone: str = "UTC") -> str:
    name = title(_, listed.name, listed.format)
    if listed.ended_utc:
        label = f"{time_label(listed.ended_utc, time_zone)[:10]}  {name}"
        return _("{tournament}: rank {rank}", tournament=label, rank=listed.rank) if listed.rank else label
    return f"{name}: {_('not started') if listed.stage is Stage.OPEN else _('under way')}"


def _start_line(_: Translator, start: str, time_zone: str, time: str | None) -> str:
    """Says when a tournament starts. Beside a countdown, the date is left out if it is today's."""
    if not time:
        return _("It starts at {time}", time=start)
    day, hour = start.split(" ", 1)
    if day == datetime.now(ZoneInfo(time_zone)).date().isoformat():
        return _("It starts in {time}, at {start}", time=time, start=hour)
    return _("It starts in {time}, on {day} at {start}", time=time, day=day, start=hour)


def progress_line(_: Translator, tournament: Tournament, *, with_time: bool = True) -> str:
    """Says how far a tournament has got. Text mode leaves the time out, or it would never stop talking."""
    plan, left = tournament.plan, tournament.seconds_left
    time = time_left(_, left) if left and with_time else None
    if tournament.ending is Ending.ENDED_EARLY and not tournament.bouts:
        return _("Called off before it began")
    if tournament.ending:
        return _(_ENDINGS[tournament.ending])
    if tournament.stage is Stage.OPEN:
        if plan.starts_utc is None or tournament.held:
            return _("It starts when {name} says", name=name_label(_, tournament.host))
        if not left:
            return _("It starts once two players are in")
        return _start_line(_, time_label(plan.starts_utc, tournament.time_zone), tournament.time_zone, time)
    if plan.format is Format.SLOW:
        ended, count = sum(bool(bout.outcome) for bout in tournament.bouts), len(tournament.bouts)
        return _("Games finished: {number} of {count}", number=ended, count=count) if count else _("It is starting")
    if plan.format is Format.ARENA:
        if tournament.pairing_closed:
            return _("Pairing has closed, and the last games count")
        return _("{time} left", time=time) if time else _("The arena is under way")
    if tournament.held and tournament.is_between_games:
        return _("Round {number} of {count} is held by the host", number=tournament.round + 1, count=tournament.rounds)
    if left is None:
        playing = _("Round {number} of {count}", number=tournament.round, count=tournament.rounds)
        return _("{round}; the next is held", round=playing) if tournament.held else playing
    numbers = {"number": min(tournament.round + 1, tournament.rounds), "count": tournament.rounds}
    if tournament.awaited:
        names = ", ".join(tournament.awaited[:PODIUM]) + "…" * (len(tournament.awaited) > PODIUM)
        line = _("Round {number} cannot be paired until {names} can play", number=numbers["number"], names=names)
        return _("{wait}; it ends in {time} otherwise", wait=line, time=time) if time else line
    if time:
        return _("Round {number} of {count} starts in {time}", time=time, **numbers)
    return _("Round {number} of {count} is next", **numbers)


def host_line_label(_: Translator, tournament: Tournament) -> str:
    """Words the host's line to everyone, or returns nothing if there is none."""
    return _("From the host: {text}", text=tournament.host_line) if tournament.host_line else ""


def host_lines(mine: Iterable[Listed]) -> list[Message]:
    """Words the hosts' lines for a player who is not on a tournament's page."""
    heard = [each.host_line for each in mine if each.host_line and each.attendance in STAYING]
    return [later("From the host: {text}", text=text) for text in heard]


def podium(tournament: Tournament) -> list[Place]:
    """Returns those who rank in the first three at the end, each with a different rat."""
    if tournament.stage is not Stage.FINISHED:
        return []
    placed = [place for place in tournament.standings if place.attendance is not Attendance.REMOVED]
    return _with_own_rats([place for place in placed if place.rank <= PODIUM]) if placed and placed[0].points else []


def _with_own_rats(places: list[Place]) -> list[Place]:
    """Gives a player whose rat is taken by a higher one a rat that nobody has, while there are any."""
    rats = [place.rat for place in places]
    free = (rat for rat in RATS if rat not in rats)
    return [
        place._replace(rat=next(free, place.rat)) if place.rat in rats[:index] else place
        for index, place in enumerate(places)
    ]


def winner_line(_: Translator, placed: list[Place]) -> str:
    winners = [name_label(_, place.name) for place in placed if place.rank == 1]
    if len(winners) == 1:
        return _("{name} wins!", name=winners[0])
    return _("First place is shared: {names}.", names=", ".join(winners))


def tie_break_note(_: Translator, placed: list[Place]) -> str:
    """Says why one player is above another with the same points."""
    for above, below in pairwise(placed):
        if above.points == below.points and above.rank != below.rank:
            rule = "Buchholz" if above.buchholz != below.buchholz else "Sonneborn-Berger"
            return _("Equal points are split by {rule}.", rule=rule)
    return ""


def number_label(_: Translator, number: float) -> str:
    """Writes a score with the language's decimal mark."""
    whole, point, fraction = f"{number:g}".partition(".")
    return _("{whole}.{fraction}", whole=whole, fraction=fraction) if point else whole


def points_label(_: Translator, points: float) -> str:
    if points % 1:
        return _("{whole}.5 points", whole=int(points))
    return _.plural("{count} point", "{count} points", int(points))


def place_note(_: Translator, place: Place) -> str:
    return _(_ABSENCES[place.attendance]) if place.attendance in _ABSENCES else "×2" * place.on_a_streak


def standings_lines(_: Translator, tournament: Tournament) -> list[str]:
    lines = []
    for place in tournament.standings:
        parts, sonneborn_berger = [points_label(_, place.points)], number_label(_, place.sonneborn_berger)
        if tournament.plan.format is Format.SWISS and tournament.bouts:
            parts.append(f"Buchholz {number_label(_, place.buchholz)}, Sonneborn-Berger {sonneborn_berger}")
        elif tournament.plan.format is Format.SLOW and tournament.bouts:
            played = _.plural("{count} game", "{count} games", place.games)
            parts.append(f"{played}, Sonneborn-Berger {sonneborn_berger}")
        if place.attendance in _ABSENCES:
            parts.append(place_note(_, place))
        elif place.on_a_streak:
            parts.append(_("the next game counts double"))
        lines.append(f"{place.rank}. {marked(_, name_label(_, place.name), place.kind)}: {', '.join(parts)}")
    return lines or [_("Nobody has entered yet.")]


def bout_label(_: Translator, bout: Bout, *, with_life: bool = True) -> str:
    names = [name_label(_, name) for name in bout.names]
    if bout.outcome is Outcome.BYE:
        return _("{name} has a bye", name=names[0])
    if bout.outcome is None:
        if bout.life and with_life:
            names = [f"{name} ♥{life}" for name, life in zip(names, bout.life, strict=True)]
        return _("{first} v {second}", first=names[0], second=names[1])
    if bout.winner is not None:
        label = _("{winner} beat {loser}", winner=names[bout.winner], loser=names[1 - bout.winner])
    elif bout.outcome is Outcome.VOID:
        label = _("{first} v {second}: void", first=names[0], second=names[1])
    else:
        label = _("{first} tied with {second}", first=names[0], second=names[1])
    if bout.corrected:
        return f"{label} ({_('corrected')})"
    if bout.outcome is Outcome.EARLY_TIE:
        return f"{label} ({_('before turn 10')})"
    return f"{label} ({_('forfeit')})" if bout.outcome.is_forfeit else label


def past_bout_label(_: Translator, bout: Bout) -> str:
    return _("Round {number}: {game}", number=bout.round, game=bout_label(_, bout, with_life=False))


@lru_cache(maxsize=8)
def current_bouts(tournament: Tournament) -> tuple[Bout, ...]:
    """Returns the games to list now. Those that are being played come first."""
    ended = [bout for bout in tournament.bouts if bout.outcome]
    if tournament.plan.format is Format.SWISS:
        ended = [bout for bout in ended if bout.round == tournament.round]
    elif tournament.plan.format is Format.ARENA:
        ended = ended[: -LATEST_OF_AN_ARENA - 1 : -1]
    return *(bout for bout in tournament.bouts if not bout.outcome), *ended


@lru_cache(maxsize=8)
def pairing_lines(_: Translator, tournament: Tournament) -> tuple[str, ...]:
    return tuple(bout_label(_, bout) for bout in current_bouts(tournament)) or (_("No game is running."),)


def report_lines(_: Translator, tournament: Tournament) -> list[str]:
    """Words the whole tournament, for printing."""
    plan = tournament.plan
    return [
        f"{title(_, plan.name, plan.format)}: {terms_line(_, tournament)}.",
        f"{progress_line(_, tournament)}.",
        *filter(None, [host_line_label(_, tournament)]),
        *standings_lines(_, tournament),
        *(f"{bout.game_id or '-':<9}{past_bout_label(_, bout)}" for bout in tournament.bouts),
    ]


def my_line(_: Translator, tournament: Tournament, me: str) -> tuple[str, bool]:
    """Says where the player stands, and whether that asks for attention."""
    place = tournament.place_of(me)
    if place is None:
        return (_("You have not entered."), True) if tournament.takes_entries else ("", False)
    if place.attendance is Attendance.REMOVED:
        return _("The host has removed you."), True
    standing = _(
        "You rank {rank} of {count}, with {points}.",
        rank=place.rank,
        count=len(tournament.standings),
        points=points_label(_, place.points),
    )
    if tournament.ending:
        return standing if tournament.bouts else "", False
    if place.attendance is Attendance.PAUSED:
        return _("You are paused, and will not be paired until you come back in."), True
    if place.attendance is Attendance.WITHDRAWN:
        return _("You have withdrawn."), False
    if tournament.plan.format is Format.SLOW and tournament.stage is Stage.OPEN:
        return _("You are in, and need not stay. Your games will be in My games."), False
    if tournament.stage is Stage.OPEN:
        return _("You are in. Stay connected, and you will be taken to your table."), False
    mine = [bout for bout in current_bouts(tournament) if me in bout.names]
    if mine and mine[0].outcome is Outcome.BYE:
        return f"{_('You have a bye, which is worth 1 point.')} {standing}", False
    if not mine and tournament.plan.format is Format.SWISS and tournament.running:
        return f"{_('You sit this round out.')} {standing}", False
    return standing, False
