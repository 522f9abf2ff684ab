"""The coach's reasons. Each is checked by playing the two moves under the rules, apart from the coach's own trials."""

import random
import re
from collections import Counter

import pytest

from ratti_engine import Game, create_bot
from ratti_engine.actions import DRAW, ROTATE, parse_action
from ratti_engine.coach.chances import RatedMove
from ratti_engine.coach.explaining import Fault, explain
from ratti_engine.coach.hints import choose_hint
from ratti_engine.coach.judging import Grade, JudgedMove, judge
from ratti_engine.deck_file import standard_deck
from ratti_engine.events import Attacked
from ratti_tui.i18n import translator
from ratti_tui.words.explanations import why
from ratti_tui.words.names import card_name
from support.games import position, robot, with_other_secrets

ENGLISH, DECK = translator("en"), standard_deck()


def reason(start, played, better, language="en"):
    game, played, better = Game.from_position(start), parse_action(played), parse_action(better)
    move = JudgedMove(1, 0, played, 0.4, (RatedMove(better, 0.5),), explain(game, played, better))
    return why(translator(language), DECK, move)


@pytest.mark.parametrize(
    ("mine", "theirs", "played", "better", "sentences"),
    [
        (
            robot("S3"),
            robot(s5="W3"),
            "rotate",
            "play S3 0",
            "Rotating brought your empty slot in front of their Hammer. Skillet in slot 0 would have blocked it.",
        ),
        (robot(s5="W2"), robot(s0="S1"), "draw", "rotate", "Drawing fired nothing. Rotating would have hit with your "),
        (
            robot(s5="W1"),
            robot(s5="W3"),
            "rotate",
            "draw",
            "Rotating hit, but set off their Hammer, which hit you back.",
        ),
        (
            robot(s5="W1"),
            robot(s0="S1", s5="W3"),
            "rotate",
            "draw",
            "their Hammer, which hit you. Drawing would have cost you no life",
        ),
        (robot("W1"), robot(s0="S2"), "play W1 5", "draw", "readied an attack that their Pot lid would block."),
        (robot("S1"), robot(), "play S1 0", "draw", "had no hit. Drawing would have left you 2 cards in hand, not 0."),
        (
            robot("W3", s5="W1"),
            robot(s0="S2"),
            "rotate",
            "play W3 5",
            "on their Pot lid. Hammer in slot 5 would have threatened a hit",
        ),
        (robot("W3"), robot(), "play W3 1", "play W3 5", "Hammer in slot 1 readied no hit for your next rotation."),
        (
            robot("S1"),
            robot(),
            "draw",
            "play S1 4",
            "makes 2 cards in hand. Better: Cork in slot 4 readies defence 1 for 2 rotations from now.",
        ),
    ],
)
def test_a_reason_names_the_cards_that_made_the_difference(mine, theirs, played, better, sentences):
    assert sentences in reason(position(mine, theirs), played, better)


@pytest.mark.parametrize(
    ("lost", "grade"), [(0.02, Grade.DOUBTFUL), (0.03, Grade.DOUBTFUL), (0.04, Grade.MISTAKE), (0.08, Grade.BLUNDER)]
)
def test_a_mistake_is_graded_by_the_percentages_that_are_shown(lost, grade):
    explanation = explain(Game.from_position(position()), DRAW, ROTATE)
    assert JudgedMove(1, 0, DRAW, 0.5 - lost, (RatedMove(ROTATE, 0.5),), explanation).grade is grade


def positions(games, each):
    """Yields a few positions from each of many games, with the move that a weak bot made there."""
    for seed in range(games):
        game, met = Game.new(seed, stall_rule=True), []
        bots = create_bot("easy", seed), create_bot("normal", seed)
        while (seat := game.to_act) is not None:
            met.append((game.position(), bots[seat].choose(game.view(seat))))
            game.apply(met[-1][1])
        yield from random.Random(seed).sample(met, each)


class Played:
    """What the rules make of some actions: the lives that each side loses, and the attacks."""

    def __init__(self, start, actions):
        self.game = Game.from_position(start, seed=0)
        me = self.game.to_act
        attacks = [each for action in actions for each in self.game.apply(action) if isinstance(each, Attacked)]
        self.mine, self.theirs = ([each for each in attacks if each.seat == seat] for seat in (me, 1 - me))
        self.lost, self.dealt = (
            start["robots"][seat]["life"] - self.game.position()["robots"][seat]["life"] for seat in (me, 1 - me)
        )
        self.has_won = self.game.winner == me

    def may_be_named(self, owner, sentence):
        """Says whether each card that the sentence gives to that owner ("your" or "their") took part in an attack."""
        own, other = (self.mine, self.theirs) if owner == "your" else (self.theirs, self.mine)
        cards = [card for each in own for card in each.weapons] + [card for each in other for card in each.shields]
        unused = {card_name(ENGLISH, DECK, card) for card in DECK.cards} - {
            card_name(ENGLISH, DECK, card) for card in cards
        }
        return not any(re.search(rf"\b{owner} (\d+ x )?{name}\b", sentence) for name in unused)


def test_every_reason_is_borne_out_by_the_rules():
    faults = Counter()
    for start, action in positions(games=300, each=4):
        if (move := judge(start, action)).explanation is None:
            continue
        fault, said = move.explanation.fault, why(ENGLISH, DECK, move)
        wrong_line, better_line = move.explanation.played.actions, move.explanation.better.actions
        assert (wrong_line[0], better_line[0]) == (action, move.best.action)
        wrong, better = Played(start, wrong_line), Played(start, better_line)
        first, _dot, second = said.partition(". ")
        for owner in ("your", "their"):
            assert wrong.may_be_named(owner, first) and better.may_be_named(owner, second), said
        claims = {
            "would have won": better.has_won and not wrong.has_won,
            "which hit you": wrong.lost > better.lost,
            "hit you back": wrong.dealt > 0,
            "would block": bool(wrong.mine) and wrong.dealt == 0,
            "rotation had no hit": better_line[:2] == (DRAW, ROTATE) and better.lost == 0,
            "in front of their|start a chain|bring on their": wrong.lost > 0 and ROTATE in wrong_line[1:],
            "traded hits": better.dealt > 0 and better.lost > 0,
            "with no hit|block(ed)? it": wrong.lost > better.lost,
            "block(ed)? it": any(not attack.hits for attack in better.theirs),
            "would have blocked it": str(move.best.action).startswith("play S"),
            "cost you no life": better.lost == 0,
            "would have hit with": better.dealt > wrong.dealt,
            r"^[^.]*fire[ds] nothing": not wrong.mine,
            "spent your": bool(wrong.mine) and wrong.dealt == 0,
            "hit only 1 time": wrong.dealt == 1,
            "threatened a hit": better.dealt > 0 and ROTATE in better_line[1:],
            "struck back": better.dealt > 0,
        }
        for claim, is_true in claims.items():
            assert is_true or not re.search(claim, said), (said, start)
        assert "{" not in why(translator("it"), DECK, move)
        faults[fault] += 1
    assert set(faults) == set(Fault), faults


def test_a_mark_rests_only_on_what_the_player_could_know():
    for start, action in positions(games=15, each=1):
        game = Game.from_position(start)
        other = with_other_secrets(game, game.to_act, random.Random(1)).position()
        assert judge(start, action).best_moves == judge(other, action).best_moves


def test_the_coach_never_marks_its_own_hint():
    for start, _action in positions(games=40, each=1):
        game = Game.from_position(start)
        hint, _wins_in = choose_hint(game.view(game.to_act), 1, effort=0.05)
        assert judge(start, hint).grade is None
