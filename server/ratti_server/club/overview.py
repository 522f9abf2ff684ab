"""What the lobby shows everyone. Its cost does not grow with the people who are here, or the games already played."""

from ratti_values.lobby import GameSummary, Overview

from ..store import challenges, games, visitors
from ..store.kinds import Status
from ..store.transaction import Transaction
from . import summaries

PAGE = 30
RESULTS = 10


def read(transaction: Transaction) -> Overview:
    people, running = visitors.first_people(transaction, PAGE), games.oldest(transaction, Status.RUNNING, PAGE)
    return Overview(
        tuple(map(summaries.person, people)),
        tuple(map(summaries.game_summary, running)),
        tuple(map(summaries.game_summary, games.latest(transaction, Status.OVER, RESULTS))),
        tuple(map(summaries.challenge, challenges.posted(transaction, PAGE))),
        visitors.count_people(transaction) if len(people) == PAGE else len(people),
        games.count(transaction, Status.RUNNING) if len(running) == PAGE else len(running),
    )


def live_games(transaction: Transaction) -> list[GameSummary]:
    """All of them, with those whose players may yet return."""
    return [summaries.game_summary(game) for game in games.with_status(transaction, Status.RUNNING, Status.DESERTED)]
