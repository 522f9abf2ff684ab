"""Whole tournaments on a real store, with people who come late, pause and withdraw. Every step is tried twice."""

import random
import tempfile
from collections import Counter
from contextlib import closing, contextmanager
from itertools import combinations
from pathlib import Path

from hypothesis import example, given, settings
from hypothesis import strategies as st

from ratti_engine.actions import DRAW
from ratti_engine.match import Match
from ratti_engine.record import Entry, EntryKind
from ratti_server.club import codes
from ratti_server.club.games import logs
from ratti_server.club.lobby import presence
from ratti_server.config import Config
from ratti_server.metering.rates import Payer
from ratti_server.store import upkeep
from ratti_server.store.database import Database
from ratti_server.store.games import games
from ratti_server.store.lobby import nodes
from ratti_server.store.location import parse_location
from ratti_server.tournaments import arena, directing, entering, hosting, reading, steps, swiss
from ratti_values.tournaments import Attendance, Ending, Format, Outcome, Plan

# How a game goes: the draws that are made, and the entries that end it.
ENDS = {
    Outcome.FIRST: (2, [(EntryKind.RESIGN, 1)]),
    Outcome.SECOND: (2, [(EntryKind.RESIGN, 0)]),
    Outcome.TIE: (9, [(EntryKind.OFFER_TIE, 0), (EntryKind.OFFER_TIE, 1)]),
    Outcome.EARLY_TIE: (2, [(EntryKind.OFFER_TIE, 0), (EntryKind.OFFER_TIE, 1)]),
    Outcome.FIRST_BY_FORFEIT: (1, [(EntryKind.LEAVE, 1)]),
    Outcome.SECOND_BY_FORFEIT: (0, [(EntryKind.LEAVE, 0)]),
}
LIKELIHOODS = (10, 10, 1, 1, 1, 1)


class Night:
    def __init__(self, transaction, folder, plan, players, seed):
        self.transaction, self.source, self.config = transaction, random.Random(seed), Config(folder, folder)
        self.code = hosting.host(transaction, self.arrive("host", key="a key").id, self.config, plan)
        self.ids = {visitor.name: visitor.id for visitor in map(self.arrive, map(str, range(players)))}
        self.played = {}
        for name in list(self.ids)[: max(2, players * 3 // 4)]:
            self.enter(name)
        hosting.start(transaction, None, self.code)

    def arrive(self, user, key=None):
        caller = presence.Caller(user, key, "::1", Payer(user, None), guest_code=f"code{user}")
        timing = self.config.timing
        return presence.arrive(
            self.transaction, f"id{user}", "", caller, timing, no_room=None, may_register=True
        ).visitor

    def enter(self, name):
        entering.enter(self.transaction, self.ids[name], self.code, self.config)

    @property
    def shown(self):
        return reading.read(self.transaction, self.code, self.config.timing).tournament

    def wait(self, seconds):
        self.transaction.instant = self.transaction.instant._replace(uptime=self.transaction.now + 1000 * seconds)
        nodes.store_uptime(self.transaction)

    def come_and_go(self):
        attending = {place.name for place in self.shown.standings if place.attendance is Attendance.IN}
        for name in self.ids:
            if name not in attending and self.source.random() < 0.5:
                self.enter(name)
            elif name in attending and self.source.random() < 0.06:
                self.source.choice([entering.pause, entering.withdraw])(self.transaction, self.ids[name], self.code)

    def direct(self):
        """As two processes would that had read the same."""
        transaction, config, code = self.transaction, self.config, self.code
        while step := steps.next_step(transaction, code, config):
            for seed in (self.source.random(), self.source.random()):
                match step:
                    case steps.Finish():
                        directing.finish(transaction, step)
                    case steps.StartGames():
                        for number in step.bouts:
                            directing.start_bout(transaction, config, code, number)
                    case steps.PairRound():
                        if paired := swiss.pair_round(step.field, step.later_rounds, step.reserve, seed):
                            directing.store_round(transaction, step, paired)
                        else:
                            directing.finish(transaction, steps.Finish(step.row, Ending.NO_PAIRING))
                    case steps.PairFree():
                        for pair in arena.pair_free(step.free, seed):
                            directing.start_arena_game(transaction, config, code, step.last_bout, step.free, pair)
            if isinstance(step, steps.PairFree):
                return

    def play(self, bout):
        [outcome] = self.source.choices(list(ENDS), LIKELIHOODS)
        draws, last = ENDS[outcome]
        entries = [Entry(EntryKind.MOVE, turn % 2, 0, DRAW) for turn in range(draws)]
        match = Match.start(logs.setup_of(self.transaction, logs.find(self.transaction, bout.game_id)))
        for number, entry in enumerate([*entries, *(Entry(kind, seat, 0) for kind, seat in last)]):
            logs.append(self.transaction, bout.game_id, number, match := match.after(entry))
        self.played[bout.number] = outcome

    def check_results(self):
        shown = self.shown
        assert {bout.number: bout.outcome for bout in shown.bouts if bout.game_id} == self.played
        assert games.unfinished(self.transaction, *map(codes.digest, (f"code{n}" for n in range(len(self.ids))))) == []
        merits = [(place.points, place.buchholz, place.sonneborn_berger) for place in shown.standings]
        assert [place.rank for place in shown.standings] == [
            1 + sum(other > merit for other in merits) for merit in merits
        ]
        assert merits == sorted(merits, reverse=True)


@contextmanager
def night(plan, players, seed):
    with (
        tempfile.TemporaryDirectory() as folder,
        closing(Database(parse_location(f"sqlite:///{folder}/db"))) as database,
    ):
        upkeep.migrate(database)
        with database.transaction() as transaction:
            transaction.lock_lobby()
            yield Night(transaction, Path(folder), plan, players, seed)


def share(bout, name):
    if bout.outcome in (Outcome.TIE, Outcome.EARLY_TIE):
        return 0.5
    return int(bout.winner == bout.names.index(name))


def opponent(bout, name):
    return bout.names[1 - bout.names.index(name)]


def is_a_game(bout):
    return bout.outcome in (Outcome.FIRST, Outcome.SECOND, Outcome.TIE, Outcome.EARLY_TIE)


def strength_faced(shown, points, name, number):
    """In the round with that number, for the tie-breaks."""
    for bout in shown.bouts:
        if bout.round == number and name in bout.names and is_a_game(bout):
            other = opponent(bout, name)
            last = max(b.round for b in shown.bouts if other in b.names and (is_a_game(b) or share(b, other)))
            return points[other] + (shown.round - last) / 2
    return points[name]


def attending(shown):
    return {place.name for place in shown.standings if place.attendance is Attendance.IN}


def check_round(before, new):
    """`before` is the tournament as the round was paired."""
    assert sorted(name for bout in new for name in bout.names) == sorted(attending(before))
    met = {frozenset(bout.names) for bout in before.bouts}
    byes = Counter(bout.names[0] for bout in before.bouts if bout.outcome is Outcome.BYE)
    games = [bout.names for bout in before.bouts if is_a_game(bout)]
    seats = {name: [pair.index(name) for pair in games if name in pair] for name in attending(before)}
    forfeit_winners = {bout.names[bout.winner] for bout in before.bouts if bout.outcome.is_forfeit}
    points = {place.name: place.points for place in before.standings}
    pairs = [bout.names for bout in new if bout.outcome is not Outcome.BYE]
    assert all(frozenset(pair) not in met for pair in pairs)
    if len(pairs) < 2 * before.rounds:
        return  # so few that a later round may need another choice
    for [idle] in (bout.names for bout in new if bout.outcome is Outcome.BYE):
        assert byes[idle] == min(byes[name] for name in attending(before)) and idle not in forfeit_winners

    def may_sit(*pair):
        after = [[*seats[name], seat] for seat, name in enumerate(pair)]
        is_fair = all(each[-3:] not in ([0] * 3, [1] * 3) and abs(len(each) - 2 * sum(each)) <= 2 for each in after)
        return is_fair or new[0].round == before.rounds

    def may_meet(one, other):
        return frozenset((one, other)) not in met and (may_sit(one, other) or may_sit(other, one))

    assert all(may_sit(*pair) for pair in pairs)

    def gaps(*some):
        return sum((points[one] - points[other]) ** 2 for one, other in some)

    for (a, b), (c, d) in combinations(pairs, 2):
        for swapped in (((a, c), (b, d)), ((a, d), (b, c))):
            assert gaps((a, b), (c, d)) <= gaps(*swapped) or not all(may_meet(*pair) for pair in swapped)


@given(st.integers(2, 64), st.integers(1, 6), st.integers(0, 10**6))
@example(2, 3, 0)
@example(5, 6, 0)
@example(64, 4, 0)
@settings(max_examples=6)
def test_a_swiss_keeps_every_rule(players, rounds, seed):
    with night(Plan(rounds=rounds, pause=20), players, seed) as running:
        while not (before := running.shown).ending:
            running.direct()
            if new := running.shown.bouts[len(before.bouts) :]:
                check_round(before, new)
            for bout in running.shown.running:
                running.play(bout)
            if not running.shown.ending:
                running.come_and_go()
                running.wait(400)
        running.check_results()
        shown = running.shown
    assert shown.round <= min(rounds, players) and (shown.round == shown.rounds or shown.ending is not Ending.PLAYED)
    points = {name: sum(share(bout, name) for bout in shown.bouts if name in bout.names) for name in running.ids}
    for place in shown.standings:
        faced = [strength_faced(shown, points, place.name, number) for number in range(1, shown.round + 1)]
        won = [(share(bout, place.name), faced[bout.round - 1]) for bout in shown.bouts if place.name in bout.names]
        assert (place.points, place.buchholz) == (points[place.name], sum(faced))
        assert place.sonneborn_berger == sum(part * strength for part, strength in won)


@given(st.integers(2, 64), st.integers(0, 10**6))
@example(2, 0)
@example(64, 0)
@settings(max_examples=3)
def test_an_arena_keeps_every_rule(players, seed):
    with night(Plan(format=Format.ARENA, minutes=4, pause=0), players, seed) as running:
        fresh = set()  # whose game has ended within the patience for a new opponent
        while not (before := running.shown).ending:
            running.direct()
            last = {name: opponent(bout, name) for bout in before.bouts for name in bout.names}
            now = running.shown
            for first, second in (bout.names for bout in now.bouts[len(before.bouts) :]):
                assert not before.pairing_closed and {first, second} <= attending(before)
                assert last.get(first) != second or first not in fresh or len(attending(before)) == 2
            playing = Counter(name for bout in now.running for name in bout.names)
            idle = attending(now) - playing.keys()
            assert set(playing.values()) <= {1} and (len(idle) <= 2 or before.pairing_closed)
            ending = [bout for bout in now.running if running.source.random() < 0.6]
            for bout in ending:
                running.play(bout)
            fresh = {name for bout in ending for name in bout.names}
            if not now.ending:
                running.come_and_go()
                running.wait(40)
        running.check_results()
        shown = running.shown
    for place in shown.standings:
        mine = [bout for bout in shown.bouts if place.name in bout.names]
        shares = [0 if bout.outcome is Outcome.EARLY_TIE else share(bout, place.name) for bout in mine]
        assert place.points == sum(each * (4 if shares[:at][-2:] == [1, 1] else 2) for at, each in enumerate(shares))
