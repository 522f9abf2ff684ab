"""Entering a tournament, pausing and withdrawing."""

from ratti_engine.errors import Refusal
from ratti_engine.record import PlayerKind
from ratti_values.lobby import News, NewsKind
from ratti_values.tournaments import MOST_SLOW_PLAYERS, STAYING, Attendance, Format, Stage

from ..club.games import seats, starting
from ..club.outbox import causes
from ..club.people import activity, news
from ..club.people.names import GUEST_MARK
from ..config import Config, Limits
from ..store.games import games
from ..store.lobby import visitors
from ..store.lobby.visitors import VisitorRow
from ..store.people import accounts
from ..store.tournaments import bouts, entrants, tournaments
from ..store.tournaments.entrants import EntrantRow
from ..store.tournaments.tournaments import TournamentRow
from ..store.transaction import Subject, Transaction
from . import slow, state


def enter(transaction: Transaction, visitor_id: str, code: str, config: Config) -> None:
    """Enters the visitor. Someone who had paused or withdrawn comes back with the points that they had."""
    visitor, row = activity.visitor_row(transaction, visitor_id), state.find(transaction, code)
    state.require_unfinished(row)
    everyone = entrants.of_tournament(transaction, row.code)
    earlier = next((each for each in everyone if each.player_id == visitor.player_id), None)
    if visitor.kind is PlayerKind.PROGRAM and not row.programs:
        raise seats.no_programs()
    if _is_barred(transaction, row, visitor, earlier):
        raise Refusal("Its host does not admit you to that tournament.", code="removed")
    if earlier is None or earlier.attendance not in STAYING:
        _check_entries(transaction, config.limits, visitor)
        if row.format is Format.SLOW:
            _check_slow_entry(transaction, config, visitor, row, everyone)
        else:
            _make_room(transaction, config.limits, visitor, row.code, is_new=earlier is None)
    entrant = EntrantRow(
        row.code,
        earlier.number if earlier else max((each.number for each in everyone), default=0) + 1,
        visitor.player_id,
        visitor.name,
        visitor.id,
        visitor.kind,
        visitor.rat,
        visitor.spin,
        visitor.text_mode,
        visitor.network,
        Attendance.IN,
    )
    (entrants.save if earlier else entrants.insert)(transaction, entrant)
    causes.tournament_entered(transaction, row, visitor.player_id)
    _announce(transaction, entrant)


def _is_barred(transaction: Transaction, row: TournamentRow, visitor: VisitorRow, earlier: EntrantRow | None) -> bool:
    if earlier:
        return earlier.attendance is Attendance.REMOVED
    return any(blocked.id == visitor.player_id for blocked in accounts.blocked_by(transaction, row.host_id or ""))


def _check_slow_entry(
    transaction: Transaction, config: Config, visitor: VisitorRow, row: TournamentRow, everyone: list[EntrantRow]
) -> None:
    """Refuses whoever has no place in a slow tournament. Nobody gives way, since being away is usual there."""
    if row.stage is not Stage.OPEN:
        raise Refusal("That slow tournament has started, and takes no more entries.", code="entries_closed")
    if not visitor.has_account:
        raise Refusal(
            "A slow tournament needs an SSH key. Make one with ssh-keygen, and connect with a name of your own.",
            code="needs_key",
        )
    staying = [each for each in everyone if each.attendance in STAYING]
    if len(staying) >= (most := min(MOST_SLOW_PLAYERS, config.limits.tournament_players)):
        raise Refusal("That tournament is full: it takes {count} players.", code="tournament_full", count=most)
    if visitor.network and sum(each.network == visitor.network for each in staying) >= config.limits.per_address:
        raise Refusal("Too many players have entered from your address.", code="tournament_full")
    starting.require_room(transaction, config, visitor.player_id, row.plan.terms)


def _make_room(transaction: Transaction, limits: Limits, visitor: VisitorRow, code: str, *, is_new: bool) -> None:
    """Finds a place for the visitor, within the limit for their address and that for all. An absent entrant gives way.

    Those who have left hold no place, but their results stay, so there may be as many again of them.
    """
    if visitor.network:
        neighbours = [each for each in entrants.of_tournament(transaction, code) if each.network == visitor.network]
        neighbours = [each for each in neighbours if each.attendance is not Attendance.REMOVED]
        if not _free_a_place(transaction, neighbours, limits.per_address, is_new=is_new):
            raise Refusal("Too many players have entered from your address.", code="tournament_full")
    most = limits.tournament_players
    if not _free_a_place(transaction, entrants.of_tournament(transaction, code), most, is_new=is_new):
        raise Refusal("That tournament is full: it takes {count} players.", code="tournament_full", count=most)


def _free_a_place(transaction: Transaction, among: list[EntrantRow], most: int, *, is_new: bool) -> bool:
    """Returns whether there is a place among those entrants, if need be by taking an absent one's."""
    if is_new and len(among) >= 2 * most:
        return False
    if sum(each.attendance in STAYING for each in among) < most:
        return True
    # Guests go first, and then the latest, so that a flood of entries mostly pushes out its own.
    away = sorted(absent(transaction, among), key=lambda each: (GUEST_MARK in each.name, each.number))
    if away:
        take_place_from(transaction, away[-1])
    return bool(away)


def absent(transaction: Transaction, among: list[EntrantRow]) -> list[EntrantRow]:
    """Picks out those who hold a place, and are neither connected nor in a live game to which they may return."""
    staying = {each.player_id: each for each in among if each.player_id and each.attendance in STAYING}
    here = visitors.connected(transaction, staying) | games.in_live_games(transaction, staying)
    return [each for player_id, each in staying.items() if player_id not in here]


def take_place_from(transaction: Transaction, entrant: EntrantRow) -> None:
    """Withdraws someone who is absent, and tells their account. They may enter again."""
    leave(transaction, entrant)
    if entrant.player_id and accounts.by_id(transaction, entrant.player_id):
        news.keep(transaction, entrant.player_id, None, News(NewsKind.PLACE_LOST, "", code=entrant.code))


def _check_entries(transaction: Transaction, limits: Limits, visitor: VisitorRow) -> None:
    entered = sum(listed.attendance in STAYING for _, listed in tournaments.of_players(transaction, visitor.player_id))
    if entered >= limits.entered_tournaments:
        raise Refusal(
            "You are in {count} tournaments, which is the limit. Withdraw from one first.",
            code="too_many_tournaments",
            count=entered,
        )


def pause(transaction: Transaction, visitor_id: str, code: str) -> None:
    """Pauses the visitor's entry. As with withdrawing, a game that is under way must still be played."""
    entrant = _mine(transaction, visitor_id, code)
    state.require_live(state.find(transaction, code))
    if entrant.attendance is Attendance.IN:
        set_attendance(transaction, entrant, Attendance.PAUSED)


def withdraw(transaction: Transaction, visitor_id: str, code: str) -> None:
    leave(transaction, _mine(transaction, visitor_id, code))


def leave(transaction: Transaction, entrant: EntrantRow) -> None:
    """Gives up an entrant's place. One who was never paired leaves no trace, and slow games are resigned."""
    if state.find(transaction, entrant.code).format is Format.SLOW:
        slow.resign_games(transaction, entrant)
    if bouts.has_paired(transaction, entrant.code, entrant.number):
        set_attendance(transaction, entrant, Attendance.WITHDRAWN)
    else:
        entrants.delete(transaction, entrant)
        _announce(transaction, entrant)


def _mine(transaction: Transaction, visitor_id: str, code: str) -> EntrantRow:
    visitor, row = activity.visitor_row(transaction, visitor_id), state.find(transaction, code)
    state.require_unfinished(row)
    for entrant in entrants.of_tournament(transaction, row.code):
        if entrant.player_id == visitor.player_id and entrant.attendance is not Attendance.REMOVED:
            return entrant
    raise Refusal("You are not in that tournament.", code="not_entered")


def set_attendance(transaction: Transaction, entrant: EntrantRow, attendance: Attendance) -> None:
    entrants.save(transaction, entrant._replace(attendance=attendance))
    _announce(transaction, entrant)


def _announce(transaction: Transaction, entrant: EntrantRow) -> None:
    transaction.announce(Subject.TOURNAMENT, entrant.code)
    transaction.announce(Subject.PLAYER, entrant.player_id)
