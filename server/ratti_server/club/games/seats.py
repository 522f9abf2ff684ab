"""Sitting down and getting up. A visitor holds one seat at most, and a seat has one visitor at most."""

from ratti_engine.errors import Refusal
from ratti_engine.record import PlayerKind

from ...store.games import games
from ...store.games.games import GameRow, SeatRow
from ...store.kinds import Absence, Dismissal, Status
from ...store.lobby import challenges, visitors
from ...store.lobby.visitors import VisitorRow
from ...store.tournaments import tournaments
from ...store.transaction import Subject, Transaction
from .. import codes, open_challenges
from ..people import activity, news
from . import deadlines, logs, referee, results

_LEFT_ALONE = {Absence.FORFEITS: Status.DESERTED, Absence.PAUSES: Status.KEPT, Absence.IS_FREE: Status.WAITING}


def is_live(game: GameRow) -> bool:
    return game.forfeits_absence and not game.reason


def require_no_live_game(transaction: Transaction, player_id: str) -> None:
    if any(is_live(game) for game in games.unfinished(transaction, player_id)):
        raise Refusal("You are already in a game. Connect again to return to it.", code="in_game")


def sits_at_live_game(transaction: Transaction, visitor_id: str) -> bool:
    held = [seat.game_id for seat in games.held_by(transaction, visitor_id)]
    return any(is_live(game) for game in games.by_ids(transaction, held))


def status_of(game: GameRow) -> Status:
    if game.reason:
        return game.status
    attended = game.days is None and any(seat.holder_id for seat in game.seats)
    return Status.RUNNING if attended else _LEFT_ALONE[game.absence]


def admits(transaction: Transaction, game: GameRow, visitor: VisitorRow) -> bool:
    if game.tournament is None or visitor.kind is not PlayerKind.PROGRAM:
        return True
    tournament = tournaments.by_code(transaction, game.tournament)
    return tournament is None or tournament.programs


def no_programs() -> Refusal:
    return Refusal("That tournament is for people only.", code="no_programs")


def take(transaction: Transaction, visitor_id: str, game_id: str) -> None:
    """Seats the visitor, in place of any older visitor of theirs. That one is dismissed, unless the game waits."""
    stand_up(transaction, visitor_id)
    visitor, game = activity.visitor_row(transaction, visitor_id), logs.lock(transaction, game_id)
    mine = _seat_of(game, visitor.player_id)
    if not admits(transaction, game, visitor):
        raise no_programs()
    if game.absence is not Absence.IS_FREE and not game.reason:
        if mine.holder_id and (older := visitors.by_id(transaction, mine.holder_id)):
            activity.dismiss(transaction, older, Dismissal.REPLACED)
        visitor = visitor._replace(waiting_at=None)
    kind = PlayerKind.PROGRAM if visitor.kind is PlayerKind.PROGRAM else mine.kind
    _save_seat(transaction, game, mine._replace(holder_id=visitor.id, absent_at=None, kind=kind))
    activity.save(transaction, visitor._replace(seated=True))
    news.drop_about(transaction, visitor.player_id, game.id)


def open_game(transaction: Transaction, visitor_id: str, typed_id: str) -> tuple[str, int]:
    """Opens one of the visitor's own games, and returns its id and their seat.

    A program follows any number of games that wait, and so holds no seat at those.
    """
    visitor, game = activity.visitor_row(transaction, visitor_id), logs.find(transaction, codes.as_typed(typed_id))
    seat = _seat_of(game, visitor.player_id).seat
    game = (
        referee.rule(transaction, game.id, returning=visitor.player_id)
        if deadlines.ruling(game, transaction.now, visitor.player_id)
        else logs.lock(transaction, game.id)
    )
    if visitor.kind is PlayerKind.PROGRAM and (game.waits or game.reason):
        if not game.reason:
            if not admits(transaction, game, visitor):
                raise no_programs()
            _save_seat(transaction, game, game.seats[seat]._replace(kind=PlayerKind.PROGRAM))
            news.drop_about(transaction, visitor.player_id, game.id)
    elif game.seats[seat].holder_id != visitor.id:
        if sits_at_live_game(transaction, visitor.id):
            raise Refusal("You are already in a game.", code="in_game")
        take(transaction, visitor.id, game.id)
    return game.id, seat


def _seat_of(game: GameRow, player_id: str) -> SeatRow:
    if seat := game.seat_of(player_id):
        return seat
    raise Refusal("You have no game with that id.", code="unknown_game")


def stand_up(transaction: Transaction, visitor_id: str, game_id: str | None = None, *, cut_off: bool = False) -> None:
    """Frees the visitor's seat, at any game or only that one. With `cut_off`, they may have missed the last moves."""
    visitor, seats_held = visitors.by_id(transaction, visitor_id), games.held_by(transaction, visitor_id)
    leaving = [held for held in seats_held if game_id in (None, held.game_id)]
    for held in leaving:
        game = logs.lock(transaction, held.game_id)
        mine = game.seats[held.seat]
        seen = mine.seen if cut_off else game.length
        vacant = mine._replace(holder_id=None, absent_at=transaction.now, seen=seen)
        _save_seat(transaction, game, vacant if game.break_at is None else vacant._replace(last_holder_id=visitor_id))
        if cut_off and game.reason:
            results.keep_as_news(transaction, mine, game)
        if game.reason and game.days is None and mine.player_id:
            for challenge in challenges.of_players(transaction, mine.player_id):
                if challenge.rematch_of == game.id:
                    open_challenges.remove(transaction, challenge)
    if visitor and visitor.seated and leaving == seats_held:
        activity.save(transaction, visitor._replace(seated=False))


def displace_browser(transaction: Transaction, player_id: str, fingerprint: str) -> bool:
    """Dismisses a browser's tabs that play, and frees their seats. Returns whether there was one.

    A phone that has slept leaves a socket that looks open, and that would otherwise be paired and seated.
    """
    tabs = [each for each in visitors.of_player(transaction, player_id) if each.fingerprint == fingerprint]
    playing = [each for each in tabs if each.can_play and not each.dismissal]
    for visitor in playing:
        activity.dismiss(transaction, visitor, Dismissal.REPLACED)
        stand_up(transaction, visitor.id, cut_off=True)
    return bool(playing)


def other_devices(transaction: Transaction, player_id: str, fingerprint: str | None) -> set[str]:
    """Returns the ids of a player's visitors, apart from those in this browser."""
    present = [each for each in visitors.of_player(transaction, player_id) if not each.dismissal]
    return {each.id for each in present if fingerprint is None or each.fingerprint != fingerprint}


def is_on_another_device(transaction: Transaction, game: GameRow, player_id: str, fingerprint: str | None) -> bool:
    """Says whether taking this seat in a browser would dismiss a visitor who is not in it."""
    holder_id = _seat_of(game, player_id).holder_id
    dismisses = game.absence is not Absence.IS_FREE and not game.reason
    return dismisses and holder_id in other_devices(transaction, player_id, fingerprint)


def _save_seat(transaction: Transaction, before: GameRow, seat: SeatRow) -> None:
    game = before.with_seat(seat)
    game = game._replace(status=status_of(game))
    if game.status is not before.status:
        transaction.announce(Subject.LOBBY)
        if game.absence is not Absence.IS_FREE:  # looking at a quiet game does not keep it open
            game = game._replace(touched_at=transaction.now)
    deadlines.save(transaction, game, before)
    transaction.announce(Subject.TABLE, game.id)
    transaction.announce(Subject.PLAYER, seat.player_id)
