"""What separates entrants who have the same points."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from .scoring import Scored, is_played, share_of

Games = dict[int, tuple[float, float]]  # one entrant's, by round: their share of the point, and the opponent's strength


class TieBreaks(NamedTuple):
    buchholz: float = 0
    sonneborn_berger: float = 0

    @classmethod
    def of(cls, games: Games) -> "TieBreaks":
        strengths = [strength for _, strength in games.values()]
        return cls(sum(strengths), sum(share * strength for share, strength in games.values()))


def by_fide(points: Mapping[int, float], bouts: Sequence[Scored]) -> dict[int, TieBreaks]:
    """Works out each entrant's tie-breaks under FIDE's rules of 2023.

    A round that someone did not play counts, for them, as a game against an opponent with their own points.
    """
    rounds = max((bout.round for bout in bouts), default=0)
    strengths = _strengths(points, bouts, rounds)
    games: dict[int, Games] = {number: dict.fromkeys(range(1, rounds + 1), (0, own)) for number, own in points.items()}
    for bout in bouts:
        for seat, number in enumerate(bout.players):
            strength = strengths[bout.players[1 - seat]] if is_played(bout.result) else points[number]
            games[number][bout.round] = share_of(bout.result, seat), strength
    return {number: TieBreaks.of(theirs) for number, theirs in games.items()}


def _strengths(points: Mapping[int, float], bouts: Sequence[Scored], rounds: int) -> dict[int, float]:
    """Works out each entrant's worth as an opponent: their points, and a half for each round since they left."""
    last_round = dict.fromkeys(points, 0)
    for bout in bouts:
        for seat, number in enumerate(bout.players):
            if is_played(bout.result) or share_of(bout.result, seat):
                last_round[number] = bout.round
    return {number: own + (rounds - last_round[number]) / 2 for number, own in points.items()}


def of_round_robin(points: Mapping[int, float], bouts: Sequence[Scored]) -> dict[int, TieBreaks]:
    """Works out Sonneborn-Berger alone: where all meet all, equal points give an equal Buchholz."""
    return {number: TieBreaks(0, each.sonneborn_berger) for number, each in plain(points, bouts).items()}


def plain(points: Mapping[int, float], bouts: Sequence[Scored]) -> dict[int, TieBreaks]:
    """Works out tie-breaks that ignore byes and missed rounds, for tournaments that finished under those."""
    games: dict[int, Games] = {number: {} for number in points}
    for bout in bouts:
        if len(bout.players) == 2:
            for seat, number in enumerate(bout.players):
                games[number][bout.round] = share_of(bout.result, seat), points[bout.players[1 - seat]]
    return {number: TieBreaks.of(theirs) for number, theirs in games.items()}
