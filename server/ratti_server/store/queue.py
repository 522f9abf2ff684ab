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
    left, pairs = sorted(waiting, key=lambda visitor: visitor.paired_last), []
    if all((one.player_id, other.player_id) in void_pairs for one, other in combinations(left, 2)):
        void_pairs = ()  # nobody else waits

    def may_meet(seeker: Any, other: Any) -> bool:
        if other is seeker or (seeker.player_id, other.player_id) in void_pairs:
            return False
        regular = other if seeker.paired_last else seeker
        return bool(seeker.paired_last == other.paired_last or now - regular.waiting_at >= paired_last_ms)

    for seeker in list(left):
        if seeker not in left:
            continue
        choices = [
            (other.paired_last != seeker.paired_last, _gap(seeker, other), index)
            for index, other in enumerate(left)
            if may_meet(seeker, other)
        ]
        if not choices:
            continue
        _, gap, nearest = min(choices)
        if len(left) == 2 or gap <= FIRST_REACH + REACH_PER_SECOND * (now - seeker.waiting_at) / 1000:
            pairs.append((seeker, left.pop(nearest)))
            left.remove(seeker)
    if pairs and len(left) == 2:
        pairs += choose_pairs(left, now, void_pairs, paired_last_ms)
    return pairs


def _gap(one: Any, other: Any) -> int:
    return abs((one.rating or GUEST_RATING) - (other.rating or GUEST_RATING))
