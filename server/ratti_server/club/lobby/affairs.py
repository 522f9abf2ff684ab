"""Reads what a process follows: its players' games, challenges and news, and the games that are open there."""

from collections import defaultdict
from collections.abc import Collection
from typing import NamedTuple

from ratti_values.tournaments import Listed

from ...store.games import games
from ...store.games.games import GameRow, HeldSeat
from ...store.lobby import challenges, visitors
from ...store.lobby.challenges import ChallengeRow
from ...store.lobby.visitors import VisitorRow
from ...store.people import news
from ...store.people.news import NewsRow
from ...store.tournaments import tournaments
from ...store.transaction import Transaction


class Affairs(NamedTuple):
    games: list[GameRow]  # the unfinished ones
    challenges: list[ChallengeRow]  # from them and to them
    news: list[NewsRow]
    tournaments: list[Listed]  # the unfinished ones that they have entered or host

    @classmethod
    def none(cls) -> "Affairs":
        return cls([], [], [], [])


class Situation(NamedTuple):
    """What concerns one visitor: their row, their seat and their player's affairs."""

    row: VisitorRow
    seat: HeldSeat | None  # its game may be over before we hear of it
    affairs: Affairs


def of_players(transaction: Transaction, *player_ids: str) -> dict[str, Affairs]:
    found: dict[str | None, Affairs] = defaultdict(Affairs.none)
    for game in games.unfinished(transaction, *player_ids):
        for seat in game.seats:
            found[seat.player_id].games.append(game)
    for challenge in challenges.of_players(transaction, *player_ids):
        for player_id in (challenge.host_id, challenge.target_id):
            found[player_id].challenges.append(challenge)
    for item in news.of_players(transaction, *player_ids):
        found[item.player_id].news.append(item)
    for player_id, listed in tournaments.of_players(transaction, *player_ids):
        found[player_id].tournaments.append(listed)
    return {player_id: found[player_id] for player_id in player_ids}


def of_visitors(transaction: Transaction, visitor_ids: Collection[str]) -> dict[str, Situation]:
    """Reads the situations of any number of visitors in a few queries. Those who have gone are left out."""
    rows = visitors.by_ids(transaction, visitor_ids)
    seats = {seat.holder_id: seat for seat in games.held_by(transaction, *visitor_ids)}
    affairs = of_players(transaction, *{row.player_id for row in rows if row.can_play})
    return {
        row.id: Situation(row, seats.get(row.id), affairs[row.player_id] if row.can_play else Affairs.none())
        for row in rows
    }


def of_games(transaction: Transaction, game_ids: list[str]) -> list[tuple[GameRow, int]]:
    """Reads those games, each with the number of people who watch it."""
    watchers = visitors.count_watchers(transaction, game_ids)
    return [(row, watchers.get(row.id, 0)) for row in games.by_ids(transaction, game_ids)]
