"""Who meets whom, and what results add up to, apart from any store."""

import random
from collections import Counter
from itertools import combinations
from typing import NamedTuple

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ratti_server.tournaments import arena, scoring, swiss, tie_breaks
from ratti_values.standings import ranks_of
from ratti_values.tournaments import Format, Outcome

RESULTS = [Outcome.FIRST] * 4 + [Outcome.SECOND] * 4 + [Outcome.TIE, Outcome.FIRST_BY_FORFEIT]


class Played(NamedTuple):
    players: tuple
    result: Outcome | None
    round: int = 1


def rounds_of(players, rounds, seed):
    """With a fixed field. Gives the tallies before each round, and the round."""
    source, bouts, reserve = random.Random(seed), [], []
    for number in range(1, rounds + 1):
        tallies = scoring.tally(Format.SWISS, range(1, players + 1), bouts)
        paired = swiss.pair_round(list(tallies.values()), rounds - number, reserve, source.random())
        assert paired, f"no pairing for round {number}"
        yield tallies, paired
        reserve = paired.reserve
        bouts += [Played(pair, source.choice(RESULTS)) for pair in paired.pairs]
        bouts += [Played((paired.bye,), Outcome.BYE)] if paired.bye else []


def assert_round_robin(players, seed):
    rounds = [paired for _, paired in rounds_of(players, swiss.round_robin_length(players), seed)]
    met = sorted(tuple(sorted(pair)) for paired in rounds for pair in paired.pairs)
    assert met == list(combinations(range(1, players + 1), 2))
    assert sorted(paired.bye for paired in rounds if paired.bye) == list(range(1, players + 1)) * (players % 2)


@pytest.mark.parametrize("players", [*range(2, 21), 33, 64])
def test_as_many_rounds_as_a_round_robin_always_complete(players):
    for seed in range(8 if players < 11 else 1):
        assert_round_robin(players, seed)


@pytest.mark.parametrize("players", [6, 9, 14])
def test_they_complete_even_if_the_search_for_a_reserve_has_no_luck(monkeypatch, players):
    monkeypatch.setattr(swiss, "CANDIDATES", 1)
    monkeypatch.setattr(swiss, "SETBACKS", 0)
    for seed in range(10):
        assert_round_robin(players, seed)


def all_pairings(numbers):
    if not numbers:
        yield []
    for other in numbers[1:]:
        for rest in all_pairings([each for each in numbers[1:] if each != other]):
            yield [(numbers[0], other), *rest]


def breaks_a_seat_rule(tally, seat):
    seats = [*tally.seats, seat]
    return seats[-3:] == [seat] * 3 or seats.count(seat) - seats.count(1 - seat) > 2


def wrong_seats(first, second):
    return breaks_a_seat_rule(first, 0) + breaks_a_seat_rule(second, 1)


@given(st.integers(2, 10), st.integers(0, 10**6))
@settings(max_examples=40)
def test_no_other_pairing_is_better_by_byes_then_seats_then_scores_then_starts(players, seed):
    rounds = (players + 1) // 2
    for number, (tallies, paired) in enumerate(rounds_of(players, rounds, seed), 1):

        def faults(pairs, tallies=tallies, is_last=number == rounds):
            games = [(tallies[one], tallies[other]) for one, other in pairs if one]
            idle = [tallies[other] for one, other in pairs if not one]
            starts = [(min(a.starts, b.starts) + 1, max(a.starts, b.starts) - 1) for a, b in games]
            return (
                sum(a.number in b.opponents for a, b in games),
                [(each.byes, each.forfeit_wins > 0) for each in idle],
                0 if is_last else sum(min(wrong_seats(a, b), wrong_seats(b, a)) for a, b in games),
                [each.points for each in idle],
                sum((a.points - b.points) ** 2 for a, b in games),
                sum(a**2 + b**2 for a, b in starts) + sum(each.starts**2 for each in idle),
            )

        chosen = [*paired.pairs, *[(0, paired.bye)] * (players % 2)]
        assert faults(chosen) == min(map(faults, all_pairings([0] * (players % 2) + list(tallies))))
        for a, b in ((tallies[first], tallies[second]) for first, second in paired.pairs):
            assert (wrong_seats(a, b), a.starts) <= (wrong_seats(b, a), b.starts)


@pytest.mark.parametrize(("players", "rounds"), [(8, 4), (8, 5), (9, 5), (16, 7)])
def test_nobody_has_a_seat_three_times_running_before_the_last_round(players, rounds):
    for seed in range(40):
        for tallies, paired in list(rounds_of(players, rounds, seed))[:-1]:
            assert not any(wrong_seats(tallies[first], tallies[second]) for first, second in paired.pairs)


def test_whoever_has_won_by_forfeit_gets_no_bye_while_another_can_have_it():
    field = [scoring.Tally(1, points=1, forfeit_wins=1), scoring.Tally(2, points=2), scoring.Tally(3, points=3)]
    assert swiss.pair_round(field, 0, [], 1).bye == 2
    field[1].byes = field[2].byes = 1
    assert swiss.pair_round(field, 0, [], 1).bye == 1


def test_winners_meet_winners_even_when_a_round_robin_must_stay_possible():
    for seed in range(10):
        tallies, paired = list(rounds_of(8, 7, seed))[1]
        gaps = Counter(tallies[one].points != tallies[other].points for one, other in paired.pairs)
        assert gaps[True] <= 2 * any(each.points == 0.5 for each in tallies.values())


def test_a_second_bye_is_given_rather_than_a_repeat():
    bouts = [Played((1, 2), Outcome.FIRST), Played((1, 3), Outcome.FIRST), Played((1,), Outcome.BYE)]
    field = list(scoring.tally(Format.SWISS, (1, 2, 3), bouts).values())
    assert swiss.pair_round(field, 0, [], 1).bye == 1
    assert swiss.pair_round(field[:2], 0, [], 1) is None


def merits(rules, numbers, bouts):
    points = {number: each.points for number, each in scoring.tally(Format.SWISS, numbers, bouts).items()}
    return {number: (points[number], *each) for number, each in rules(points, bouts).items()}


def test_unplayed_rounds_count_in_the_tie_breaks_as_fide_says():
    bouts = [
        Played("AB", Outcome.FIRST, 1),
        Played("CD", Outcome.FIRST, 1),
        Played("E", Outcome.BYE, 1),
        Played("AC", Outcome.FIRST, 2),
        Played("EB", Outcome.FIRST, 2),
        Played("AE", Outcome.TIE, 3),
        Played("BC", Outcome.SECOND_BY_FORFEIT, 3),
    ]
    assert merits(tie_breaks.by_fide, "ABCDE", bouts) == {
        "E": (2.5, 5.5, 4.25),
        "A": (2.5, 5, 3.75),
        "C": (2, 5.5, 3),
        "B": (0, 5, 0),
        "D": (0, 2, 0),
    }


def test_a_round_missed_before_a_later_game_adds_nothing_and_a_void_game_is_unplayed():
    bouts = [
        Played("AB", Outcome.FIRST_BY_FORFEIT, 1),
        Played("BC", Outcome.FIRST, 2),
        Played("A", Outcome.BYE, 2),
        Played("AC", Outcome.VOID, 3),
        Played("B", Outcome.BYE, 3),
    ]
    assert merits(tie_breaks.by_fide, "ABC", bouts) == {"A": (2, 6, 4), "B": (2, 4.5, 2.5), "C": (0, 2, 0)}


def test_swiss_points_and_plain_tie_breaks():
    bouts = [
        Played((1, 2), Outcome.FIRST),
        Played((3, 4), Outcome.EARLY_TIE),
        Played((5,), Outcome.BYE),
        Played((5, 1), Outcome.TIE, 2),
        Played((2, 3), Outcome.FIRST_BY_FORFEIT, 2),
        Played((4,), Outcome.BYE, 2),
    ]
    expected = [(1.5, 2.5, 1.75), (1, 2, 0.5), (0.5, 2.5, 0.75), (1.5, 0.5, 0.25), (1.5, 1.5, 0.75)]
    assert list(merits(tie_breaks.plain, range(1, 6), bouts).values()) == expected
    assert ranks_of([3, 2, 2, 1]) == [1, 2, 2, 4]


@pytest.mark.parametrize(
    ("results", "points"),
    [("WW", 4), ("WWW", 8), ("WWWW", 12), ("WWT", 6), ("WWTW", 8), ("WLWW", 6), ("WWE", 4), ("WWEW", 6), ("WWVW", 8)],
)
def test_arena_points_double_after_two_wins_and_an_early_tie_scores_nothing(results, points):
    outcomes = {"W": Outcome.FIRST, "L": Outcome.SECOND, "T": Outcome.TIE, "E": Outcome.EARLY_TIE, "V": Outcome.VOID}
    assert scoring.tally(Format.ARENA, (1, 2), [Played((1, 2), outcomes[each]) for each in results])[1].points == points


def free(number, rank, last=None, may_repeat=False):
    return arena.Free(scoring.Tally(number, opponents=[last] if last else []), rank, may_repeat)


@pytest.mark.parametrize(
    ("waiting", "pairs"),
    [
        ([free(1, 1), free(2, 9), free(3, 2), free(4, 8)], [{1, 3}, {2, 4}]),
        ([free(1, 1, 3), free(2, 2), free(3, 1, 1), free(4, 9, 2)], None),
        ([free(1, 1), free(2, 9), free(3, 2)], [{1, 2}]),
        ([free(1, 1, 2), free(2, 2, 1)], []),
        ([free(1, 1, 2, True), free(2, 2, 1, True)], [{1, 2}]),
        ([free(1, 1, 2, True), free(2, 2, 1, True), free(3, 9)], [{1, 3}]),
    ],
)
def test_an_arena_pairs_neighbours_who_have_waited_and_repeats_only_for_want_of_others(waiting, pairs):
    chosen = [set(pair) for pair in arena.pair_free(waiting, 1)]
    assert chosen == pairs or (pairs is None and len(chosen) == 2 and {1, 3} not in chosen)
