"""Who in the queue plays whom."""

from bisect import bisect_left
from collections.abc import Callable, Collection, Sequence
from itertools import combinations

from ...store.lobby.visitors import VisitorRow
from ..people.ratings import FIRST_RATING

FIRST_REACH, REACH_PER_SECOND = 100, 200  # rating points
Place = tuple[int, int]  # a rating, and whose it is, by their turn


def choose_pairs(
    waiting: Sequence[VisitorRow], now: int, void_pairs: Collection[tuple[str, str]] = (), paired_last_ms: float = 0
) -> list[tuple[VisitorRow, VisitorRow]]:
    """Pairs `waiting`, given oldest first. Each takes the nearest rating within a reach that grows as they wait."""
    if all((one.player_id, other.player_id) in void_pairs for one, other in combinations(waiting, 2)):
        void_pairs = ()  # nobody else waits
    present = {visitor.player_id for visitor in waiting}
    short_of_choice = {one for one, other in void_pairs if other in present}
    in_turn = sorted(waiting, key=lambda visitor: (visitor.queue_rank, visitor.player_id not in short_of_choice))
    unpaired, pairs = _Unpaired(in_turn), []

    def waited(visitor: VisitorRow) -> int:
        return now - (visitor.waiting_at or 0)

    def may_meet(seeker: VisitorRow, other: VisitorRow) -> bool:
        if other is seeker or (seeker.player_id, other.player_id) in void_pairs:
            return False
        ahead = seeker if seeker.queue_rank < other.queue_rank else other
        return seeker.queue_rank == other.queue_rank or waited(ahead) >= paired_last_ms

    for turn, seeker in enumerate(in_turn):
        if turn in unpaired.visitors and (nearest := unpaired.nearest(seeker, may_meet)):
            gap, others_turn = nearest
            if gap <= FIRST_REACH + REACH_PER_SECOND * waited(seeker) / 1000:
                pairs.append((unpaired.take(turn), unpaired.take(others_turn)))
    left = list(unpaired.visitors.values())
    if len(left) == 2 and may_meet(*left):
        pairs.append((left[0], left[1]))
    return pairs


def _rating(visitor: VisitorRow) -> int:
    return FIRST_RATING if visitor.rating is None else visitor.rating


class _Unpaired:
    """The visitors still to be paired, sorted by rating within each rank so that the nearest is found quickly."""

    def __init__(self, in_turn: Sequence[VisitorRow]) -> None:
        self.visitors = dict(enumerate(in_turn))
        self._by_rank: dict[int, list[Place]] = {}
        for turn, visitor in self.visitors.items():
            self._by_rank.setdefault(visitor.queue_rank, []).append((_rating(visitor), turn))
        for places in self._by_rank.values():
            places.sort()

    def take(self, turn: int) -> VisitorRow:
        visitor = self.visitors.pop(turn)
        places = self._by_rank[visitor.queue_rank]
        del places[bisect_left(places, (_rating(visitor), turn))]
        return visitor

    def nearest(self, seeker: VisitorRow, may_meet: Callable[[VisitorRow, VisitorRow], bool]) -> tuple[int, int] | None:
        """Returns the best opponent's gap in rating, and turn. A near rank counts for more than a near rating."""
        for rank in sorted(self._by_rank, key=lambda rank: abs(rank - seeker.queue_rank)):
            places, choices = self._by_rank[rank], []
            middle = bisect_left(places, (_rating(seeker), 0))
            for outwards in (range(middle, len(places)), range(middle - 1, -1, -1)):
                for index in outwards:
                    rating, turn = places[index]
                    if may_meet(seeker, self.visitors[turn]):
                        choices.append((abs(rating - _rating(seeker)), turn))
                        break
            if choices:
                return min(choices)
        return None
