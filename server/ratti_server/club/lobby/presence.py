"""Arriving and leaving."""

from dataclasses import dataclass
from itertools import count
from typing import NamedTuple

from ratti_engine.cards import Spin
from ratti_engine.errors import Refusal
from ratti_engine.record import PlayerKind
from ratti_values.lobby import Activity
from ratti_values.settings import Settings

from ...config import Timing, milliseconds
from ...metering.rates import Payer
from ...store.games import games
from ...store.games.games import GameRow
from ...store.kinds import Absence
from ...store.lobby import visitors
from ...store.lobby.visitors import VisitorRow
from ...store.tournaments import entrants, tournaments
from ...store.transaction import Subject, Transaction
from .. import codes, open_challenges
from ..challenges import blocks
from ..games import bot_games, referee, seats
from ..people import accounts, activity, members, names


@dataclass(frozen=True)
class Caller:
    """Who the door says is there, and what they ask for."""

    user: str
    fingerprint: str | None  # None for a guest
    address: str
    payer: Payer
    weak_key: bool = False
    in_browser: bool = False
    guest_code: str = ""
    resuming: bool = False
    program: bool = False
    only_watching: bool = False
    wall: bool = False
    for_one_game: bool = False  # so it leaves a live game with the connection that has it
    text_mode: bool = False

    @property
    def network(self) -> str | None:
        return self.payer.network


class Arrival(NamedTuple):
    visitor: VisitorRow
    settings: Settings
    sign_in: accounts.SignIn | None
    ended: list[GameRow]  # on arrival, since a limit had passed or they could not be read
    blocked: dict[str, str]
    tournament: str | None  # the code of the one that a guest returns to
    between_games: bool  # of a series


def arrive(
    transaction: Transaction,
    visitor_id: str,
    node_id: str,
    caller: Caller,
    timing: Timing,
    *,
    no_room: Refusal | None,
    may_register: bool,
    members_only: bool = False,
) -> Arrival:
    """Signs a caller in, and gives back the seat of a live game. A full server admits only those it expects."""
    if members_only:
        _require_member(transaction, caller)
    sign_in, account = None, None
    if caller.fingerprint and caller.only_watching:
        account = accounts.find(transaction, caller.fingerprint, caller.user)
    elif caller.fingerprint and not caller.resuming:
        may_register = may_register and not caller.in_browser
        sign_in = accounts.sign_in(transaction, caller.fingerprint, caller.user, may_register=may_register)
        account = sign_in.account if sign_in else None
    player_id = account.id if account else codes.digest(caller.guest_code)
    if caller.in_browser and caller.fingerprint and not caller.only_watching:
        if not (account or caller.resuming):  # it was deleted since the doorstep
            raise Refusal("That account no longer exists.", code="unknown_player")
        if seats.displace_browser(transaction, player_id, caller.fingerprint):
            no_room = None
    is_returning = bool(sign_in and not sign_in.new)
    found = _games_to_return_to(transaction, player_id, caller) if is_returning or caller.resuming else []
    may_be_known = is_returning or caller.resuming
    on_break = games.on_break_for(transaction, player_id) if may_be_known else []
    lately = transaction.utc - milliseconds(timing.tournament_lingers)
    entry = entrants.latest_of(transaction, player_id, lately) if caller.resuming else None
    known_as = entry.name if entry else _name_in([*found, *on_break], player_id)
    if caller.resuming and known_as is None:
        raise Refusal("No unfinished game has that code.", code="unknown_code")
    if no_room and not found and not (may_be_known and _is_awaited(transaction, player_id, on_break)):
        raise no_room
    guests_settings = Settings(rat=entry.rat, spin=Spin(entry.spin)) if entry else Settings()
    settings = accounts.settings_of(account) if account else guests_settings
    name = account.name if account else known_as or _guest_name(transaction, caller.user)
    visitor = VisitorRow(
        visitor_id,
        node_id,
        player_id,
        name,
        PlayerKind.PROGRAM if caller.program else PlayerKind.PERSON if account else PlayerKind.GUEST,
        caller.fingerprint,
        caller.address,
        caller.network,
        settings.rat,
        settings.spin,
        text_mode=not caller.program and (caller.text_mode or settings.text_mode),
        arrived_at=transaction.now,
        can_play=not caller.only_watching,
        activity=Activity.WALL if caller.wall else Activity.WATCHING if caller.only_watching else Activity.LOBBY,
        watching=caller.only_watching,
        rating=account.rating if account else None,
        settled=account.settled if account else None,
    )
    visitors.insert(transaction, visitor)
    if not caller.wall:
        transaction.announce(Subject.LOBBY)
    if (game := _seat_to_take(found, player_id, caller)) and seats.admits(transaction, game, visitor):
        seats.take(transaction, visitor_id, game.id)
    blocked = blocks.blocked_by(transaction, player_id) if account else {}
    ended = [game for game in found if game.reason]
    return Arrival(visitor, settings, sign_in, ended, blocked, entry.code if entry else None, bool(on_break))


def _require_member(transaction: Transaction, caller: Caller) -> None:
    if not (caller.only_watching and members.may_watch(transaction, caller.fingerprint)):
        # A resume code is a guest's, whatever key comes with it.
        members.require_account(transaction, None if caller.resuming else caller.fingerprint, caller.user)


def _games_to_return_to(transaction: Transaction, player_id: str, caller: Caller) -> list[GameRow]:
    """Lists a returning player's games, each ruled on first. Those that wait are listed only for a resume code."""
    unfinished = games.unfinished(transaction, player_id)
    pressing = [game for game in unfinished if game.absence is not Absence.IS_FREE or caller.resuming]
    return [referee.rule(transaction, game.id, returning=player_id) for game in pressing]


def _name_in(their_games: list[GameRow], player_id: str) -> str | None:
    return next((seat.name for game in their_games for seat in game.seats if seat.player_id == player_id), None)


def _is_awaited(transaction: Transaction, player_id: str, on_break: list[GameRow]) -> bool:
    """Whether a game will soon start by itself for this player. That earns one place on a full server."""
    entered = [listed for _, listed in tournaments.of_players(transaction, player_id) if listed.attendance]
    is_due = bool(on_break) or any(listed.is_live for listed in entered)
    return is_due and not visitors.of_player(transaction, player_id)


def _seat_to_take(found: list[GameRow], player_id: str, caller: Caller) -> GameRow | None:
    unfinished = [game for game in found if not game.reason]
    if live := next((game for game in unfinished if seats.is_live(game)), None):
        is_attended = any(seat.holder_id for seat in live.seats if seat.player_id == player_id)
        return None if caller.for_one_game and is_attended else live
    if not (caller.program or caller.resuming):
        return None
    return next(iter([game for game in unfinished if not game.against_bot] or bot_games.kept(unfinished)), None)


def _guest_name(transaction: Transaction, user: str) -> str:
    """Makes a name that no other guest has had. Its suffix grows once the short ones become scarce."""
    stem = f"{names.shown_name(user) or names.GUEST}{names.GUEST_MARK}"
    candidates = (stem + codes.new_code(min(3 + tries // 5, 7)) for tries in count())
    return next(name for name in candidates if not visitors.is_name_used(transaction, name))


def name_guest(transaction: Transaction, visitor_id: str, typed: str) -> None:
    """Renames a guest. The mark and a new suffix stay on the name, so that it never passes for an account's."""
    if not names.shown_name(typed):
        raise Refusal("A name needs at least one letter.")
    player_id = activity.visitor_row(transaction, visitor_id).player_id
    accounts.rename_everywhere(transaction, player_id, _guest_name(transaction, typed))


def depart(transaction: Transaction, visitor_id: str, *, cut_off: bool) -> None:
    held = [seat.game_id for seat in games.held_by(transaction, visitor_id)]
    seats.stand_up(transaction, visitor_id, cut_off=cut_off)
    if visitor := visitors.by_id(transaction, visitor_id):
        visitors.delete(transaction, visitor_id)
        if visitor.can_play and not visitor.has_account:
            open_challenges.remove_all(transaction, visitor.player_id)
        for game in games.by_ids(transaction, held):
            _hand_on(transaction, game, visitor)
        transaction.announce(Subject.TABLE, visitor.watched_game)
        transaction.announce(Subject.LOBBY)


def _hand_on(transaction: Transaction, game: GameRow, gone: VisitorRow) -> None:
    """Passes a seat to the player's other visitor: a game that starts by itself may have gone to a dead one."""
    if (game.tournament or game.follows) and seats.is_live(game) and game.turn <= 2:
        other_id = activity.to_seat(transaction, gone.player_id, gone.kind, None)
        if other_id:
            seats.take(transaction, other_id, game.id)
