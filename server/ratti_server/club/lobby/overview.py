"""What the lobby shows everyone. It reads one page of each list, and counts the rest in an index."""

from collections.abc import Collection

from ratti_values.lobby import Activity, GameSummary, Overview

from ...store.games import games
from ...store.kinds import Status
from ...store.lobby import challenges, club_settings, visitors
from ...store.lobby.visitors import VisitorRow
from ...store.people import accounts
from ...store.tournaments import tournaments
from ...store.transaction import Transaction
from .. import summaries

PAGE = 30
RESULTS = LEADERS = 10


def read(transaction: Transaction) -> Overview:
    people, running = _first_people(transaction), games.oldest(transaction, Status.RUNNING, PAGE)
    each_once = {visitor.player_id: visitor for visitor in people}.values()
    return Overview(
        tuple(map(summaries.person, each_once)),
        tuple(map(summaries.game_summary, running)),
        tuple(map(summaries.game_summary, games.latest(transaction, Status.OVER, RESULTS))),
        tuple(map(summaries.challenge, challenges.posted(transaction, PAGE))),
        visitors.count_people(transaction) if len(people) == PAGE else len(each_once),
        games.count(transaction, Status.RUNNING) if len(running) == PAGE else len(running),
        tuple(map(summaries.leader, accounts.best(transaction, LEADERS))),
        tuple(tournaments.public(transaction)[:PAGE]),
        club_settings.read(transaction),
    )


def _first_people(transaction: Transaction) -> list[VisitorRow]:
    """Reads the first page of people. A game ends without the lobby's lock, so "playing" is checked again."""
    people = visitors.first_people(transaction, PAGE)
    seated = {each.id for each in people if each.activity is Activity.PLAYING}
    done = seated - games.playing(transaction, seated)
    corrected = (each._replace(activity=Activity.LOBBY) if each.id in done else each for each in people)
    return sorted(corrected, key=lambda each: each.activity)


def live_games(transaction: Transaction, most: int) -> list[GameSummary]:
    """Lists the games in play, the oldest first, including those whose players have left but may return."""
    found = [game for status in (Status.RUNNING, Status.DESERTED) for game in games.oldest(transaction, status, most)]
    return [summaries.game_summary(game) for game in sorted(found, key=lambda game: game.started_at)[:most]]


def who_is_here(transaction: Transaction, names: Collection[str]) -> set[str]:
    return visitors.names_here(transaction, names)
