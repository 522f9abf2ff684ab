"""A season's table. A tournament counts as one game against each other player in it, decided by the final ranks."""

from collections import Counter, defaultdict
from dataclasses import replace
from datetime import date, datetime, time, timedelta

from ratti_engine.errors import Refusal, quoted
from ratti_engine.record import PlayerKind
from ratti_values.seasons import TIE_POINTS, WIN_POINTS, Season, SeasonPlace
from ratti_values.standings import ranks_of

from ...store.lobby import club_settings
from ...store.names import name_key
from ...store.people import seasons
from ...store.people.seasons import Placing
from ...store.transaction import Transaction

MOST_PLACES = 1000
PLAYING_POINTS = 1  # for each tournament, so that its last player has something too


def listed(transaction: Transaction) -> list[Season]:
    """Lists the seasons without their tables, the latest first."""
    return seasons.latest_first(transaction)


def current(transaction: Transaction, most: int) -> Season | None:
    """Returns the top of the table of the season that today is in, if there is one."""
    today = _today(transaction)
    found = [season for season in listed(transaction) if season.first_day <= today <= season.last_day]
    return _with_table(transaction, found[0], most) if found else None


def table(transaction: Transaction, name: str) -> Season:
    """Returns a season with its table. Without a name it is the latest to have begun, or else the first to come."""
    if name:
        return _with_table(transaction, named(transaction, name), MOST_PLACES)
    if not (known := listed(transaction)):
        raise Refusal("This server has no season.", code="unknown_season")
    today = _today(transaction)
    return _with_table(transaction, next((each for each in known if each.first_day <= today), known[-1]), MOST_PLACES)


def named(transaction: Transaction, name: str) -> Season:
    for season in listed(transaction):
        if name_key(season.name) == name_key(name):
            return season
    raise Refusal("There is no season called {name}.", code="unknown_season", name=quoted(name))


def _today(transaction: Transaction) -> date:
    return datetime.fromtimestamp(transaction.utc / 1000, club_settings.zone(transaction)).date()


def _with_table(transaction: Transaction, season: Season, most: int) -> Season:
    zone, days = club_settings.zone(transaction), (season.first_day, season.last_day + timedelta(days=1))
    start, end = (int(1000 * datetime.combine(day, time(), zone).timestamp()) for day in days)
    scores = {score.player_id: score for score in seasons.rated_scores(transaction, start, end)}
    placings = seasons.placings(transaction, start, end)
    points, played = _tournament_points(placings), Counter(each.player_id for each in placings)
    points.update({player: WIN_POINTS * score.wins + TIE_POINTS * score.ties for player, score in scores.items()})
    programs = {each.player_id for each in placings if each.kind is PlayerKind.PROGRAM}
    places: list[SeasonPlace] = []
    in_order = sorted(
        seasons.contestants(transaction, points), key=lambda each: (-points[each.id], name_key(each.name))
    )[:most]
    for rank, (player, name, program) in zip(ranks_of([points[each.id] for each in in_order]), in_order, strict=True):
        wins, ties, losses = scores[player][1:] if player in scores else (0, 0, 0)
        places.append(
            SeasonPlace(rank, name, program or player in programs, points[player], played[player], wins, ties, losses)
        )
    return replace(season, places=tuple(places))


def _tournament_points(placings: list[Placing]) -> Counter[str]:
    ranks: defaultdict[str, Counter[int]] = defaultdict(Counter)
    for each in placings:
        ranks[each.code][each.rank] += 1
    points: Counter[str] = Counter()
    for each in placings:
        if each.player_id:
            below = sum(count for rank, count in ranks[each.code].items() if rank > each.rank)
            level = ranks[each.code][each.rank] - 1
            points[each.player_id] += PLAYING_POINTS + WIN_POINTS * below + TIE_POINTS * level
    return points
