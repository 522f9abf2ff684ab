"""Estimates with 95% confidence intervals."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

Z = 1.96


@dataclass(frozen=True, slots=True)
class Estimate:
    value: float
    low: float
    high: float


def share(successes: int, trials: int) -> Estimate:
    """Estimates a share by Wilson's interval, which holds near 0 and 1 too."""
    rate, spread = successes / trials, Z * Z / trials
    middle = (rate + spread / 2) / (1 + spread)
    half = Z * math.sqrt(rate * (1 - rate) / trials + spread / (4 * trials)) / (1 + spread)
    return Estimate(rate, max(0.0, middle - half), min(1.0, middle + half))


def paired_share(pairs: Sequence[int]) -> Estimate:
    """Estimates a share from pairs of trials, each with 0, 1 or 2 successes, where only the pairs are independent.

    It is Bonett and Price's interval, which keeps a width even when all the pairs are alike.
    """
    rate, count = sum(pairs) / (2 * len(pairs)), len(pairs) + 2
    both, neither = (pairs.count(2) + 1) / count, (pairs.count(0) + 1) / count
    middle = (1 + both - neither) / 2
    half = Z * math.sqrt((both + neither - (both - neither) ** 2) / count) / 2
    return Estimate(rate, max(0.0, middle - half), min(1.0, middle + half))


def median(values: Sequence[int]) -> Estimate:
    """Estimates a median. The interval comes from the order statistics, so it assumes no shape."""
    ordered, count = sorted(values), len(values)
    rank = max(0, math.floor((count - Z * math.sqrt(count)) / 2) - 1)
    return Estimate((ordered[count // 2] + ordered[(count - 1) // 2]) / 2, ordered[rank], ordered[-1 - rank])


def ratio(parts: Sequence[int], wholes: Sequence[int]) -> Estimate:
    """Estimates a share of things counted within games, where only the games are independent."""
    total = sum(wholes)
    if not total:
        return Estimate(0.0, 0.0, 1.0)
    rate = sum(parts) / total
    half = Z * math.sqrt(sum((part - rate * whole) ** 2 for part, whole in zip(parts, wholes, strict=True))) / total
    return Estimate(rate, max(0.0, rate - half), min(1.0, rate + half))
