"""Who in the queue plays whom."""

from collections.abc import Collection, Sequence
from itertools import combinations
from typing import Any

GUEST_RATING = 1500
FIRST_REACH, REACH_PER_SECOND = 100, 200  # rating points


def choose_pairs(
    waiting: Sequence[Any], now: int, void_pairs: Collection[tuple[str, str]] = (), paired_last_ms: float = 0
) -> list[tuple[Any, Any]]:
    """`waiting` is oldest first. Each takes the nearest rating within a reach that grows as they wait."""
    if all((one.player_id, other.player_id) in void_pairs for one, other in combinations(waiting, 2)):
        void_pairs = ()  # nobody else waits
    present = {visitor.player_id for visitor in waiting}
    short_of_choice = {one for one, other in void_pairs if other in present}
    left = sorted(waiting, key=lambda visitor: (visitor.queue_rank, visitor.player_id not in short_of_choice))
    pairs = []

    def may_meet(seeker: Any, other: Any) -> bool:
        if other is seeker or (seeker.player_id, other.player_id) in void_pairs:
            return False
        ahead = seeker if seeker.queue_rank < other.queue_rank else other
        return bool(seeker.queue_rank == other.queue_rank or now - ahead.waiting_at >= paired_last_ms)

    for seeker in list(left):
        if seeker not in left:
            continue
        choices = [
            (abs(other.queue_rank - seeker.queue_rank), _gap(seeker, other), index)
            for index, other in enumerate(left)
            if may_meet(seeker, other)
        ]
        if not choices:
            continue
        _, gap, nearest = min(choices)
        if gap <= FIRST_REACH + REACH_PER_SECOND * (now - seeker.waiting_at) / 1000:
            pairs.append((seeker, left.pop(nearest)))
            left.remove(seeker)
    if len(left) == 2 and may_meet(*left):
        pairs.append((left[0], left[1]))
    return pairs


def _gap(one: Any, other: Any) -> int:
    return abs((one.rating or GUEST_RATING) - (other.rating or GUEST_RATING))
