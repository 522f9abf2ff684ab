"""Turns stored rows into the values that are shown."""

from functools import lru_cache

from ratti_engine.record import Player, PlayerKind
from ratti_values.lobby import Activity, GameSummary, MyGame, News, Person
from ratti_values.standings import Standing
from ratti_values.terms import Challenge

from ..store.games.games import GameRow
from ..store.lobby.challenges import ChallengeRow
from ..store.lobby.visitors import VisitorRow
from ..store.people.accounts import AccountRow
from ..store.people.news import NewsRow
from .people.names import GUEST_MARK
from .people.ratings import FIRST_RATING

_player = lru_cache(maxsize=2048)(Player)


def players(game: GameRow) -> tuple[Player, Player]:
    first, second = (_player(seat.name, seat.rat, seat.kind) for seat in game.seats)
    return first, second


def game_summary(game: GameRow) -> GameSummary:
    life = game.seats[0].life, game.seats[1].life
    return GameSummary(
        game.id, players(game), life, game.turn, game.watchable, game.winner, game.reason, game.ended_utc
    )


def my_games(games: list[GameRow], player_id: str, now: int) -> list[MyGame]:
    """Lists a player's games against others: those where it is their move first, and then the most urgent."""
    listed = []
    for game in games:
        if not game.against_bot and (mine := game.seat_of(player_id)):
            left = None if game.deadline_at is None else max(0, game.deadline_at - now) // 1000
            opponent, waits = game.seats[1 - mine.seat].name, game.waits
            listed.append(MyGame(game.id, opponent, game.to_act == mine.seat, left, game.turn, waits, game.tournament))
    return sorted(listed, key=lambda game: (not game.my_move, game.seconds_left is None, game.seconds_left, game.id))


def person(visitor: VisitorRow) -> Person:
    if not visitor.has_account:
        return Person(visitor.name, visitor.kind, None, visitor.activity)
    rating = FIRST_RATING if visitor.rating is None else visitor.rating
    return Person(visitor.name, visitor.kind, rating, visitor.activity, not visitor.settled)


def standing(account: AccountRow) -> Standing:
    rating = FIRST_RATING if account.rating is None else account.rating
    tallies = account.wins, account.losses, account.ties
    return Standing(account.name, rating, *tallies, account.program, not account.settled)


def leader(account: AccountRow) -> Person:
    kind = PlayerKind.PROGRAM if account.program else PlayerKind.PERSON
    return Person(account.name, kind, account.rating, Activity.LOBBY, not account.settled)


def challenge(row: ChallengeRow) -> Challenge:
    return Challenge(
        row.code, row.host_name, row.terms, row.target_name, row.posted, row.rematch_of, GUEST_MARK in row.host_name
    )


def news(row: NewsRow) -> News:
    return News(
        row.kind, row.other_name, row.game_id, row.code, row.reason, row.rating_before, row.rating_after, row.text
    )
