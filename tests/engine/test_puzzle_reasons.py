"""What is said of a puzzle's moves, checked against the events that the rules give."""

import random
import re
from dataclasses import replace

import pytest

from ratti_engine import Ate, Attacked, Card, Game, Play, Played, Rotated
from ratti_engine.actions import ROTATE, parse_action
from ratti_engine.cards import plus, with_slot
from ratti_engine.deck_file import standard_deck
from ratti_engine.puzzles.defence import answer, refutation, solution_line
from ratti_engine.puzzles.reasons import Idea, added_shield, next_point, point_of
from ratti_engine.puzzles.shipped import shipped_puzzles
from ratti_tui.i18n import translator
from ratti_tui.words import solutions
from ratti_tui.words.names import card_name
from ratti_tui.words.story import card_names
from support.games import position, robot

ENGLISH, DECK = translator("en"), standard_deck()
MARKER = Card.W9  # in no shipped puzzle, so nothing discards it
CAUSES = {Idea.STRIKE: "action", Idea.FIRE: "action", Idea.COUNTER: "attack", Idea.REACH: "cheese"}


def meetings(view, events, played):
    """Lists each event that finds a played card's slot at the crosshair, with the rotation that took it there."""
    met, turn = [], None
    for event in events:
        if MARKER in view.robots[played.seat].slots[0] and not isinstance(event, Rotated):
            met.append((event, turn))
        view = view.after(event)
        turn = event if isinstance(event, Rotated) and event.seat == played.seat else turn
        if event == played:
            robots, own = list(view.robots), view.robots[played.seat]
            slots = with_slot(own.slots, played.slot, plus(own.slots[played.slot], MARKER))
            robots[played.seat] = replace(own, slots=slots)
            view = replace(view, robots=tuple(robots))
    return met


def check_card(view, events, point):
    me, met = view.seat, meetings(view, events, events[0])
    if point.idea is Idea.WAIT:
        assert not any(isinstance(event, Ate | Attacked) and event.seat == me for event, _ in met)
        return
    if point.idea is Idea.RUN:
        assert point.action.card is Card.C and Ate(me) in [event for event, _ in met]
        return
    attacker = 1 - me if point.idea is Idea.BLOCK else me
    attack, turn = next(each for each in met if isinstance(each[0], Attacked) and each[0].seat == attacker)
    assert attack == point.attack
    if point.idea is Idea.BLOCK:
        assert not attack.hits
    else:
        assert point.action.card in attack.weapons and turn.cause == CAUSES[point.idea]


def check_rotation(view, line, point):
    attacks = [event for event in line[0].events if isinstance(event, Attacked)]
    assert (point.idea is Idea.FIRE) == bool(attacks)
    if point.idea is Idea.FIRE:
        assert point.attack == attacks[0]
    elif point.idea is Idea.RUN:
        assert set(point.attack.weapons) <= set(view.robots[view.seat].arriving(1 + point.steps))


@pytest.mark.parametrize("part", [0, *(pytest.param(part, marks=pytest.mark.thorough) for part in (1, 2, 3))])
def test_each_shipped_puzzle_has_hints_and_a_reason_that_its_events_bear_out(part):
    for puzzle in shipped_puzzles()[part::4]:
        view = puzzle.view()
        first = answer(view, puzzle.solution, puzzle.turns)
        line = [*first.plies, *solution_line(first.plies[-1].view, first.turns_left)]
        events, point = [event for ply in line for event in ply.events], point_of(view, puzzle.turns, line)
        attacks = [event for event in events if isinstance(event, Attacked)]
        why = solutions.why(ENGLISH, DECK, point, line, view.seat)
        assert why and not why.startswith("Your last attack"), puzzle.id
        if point.reply:
            assert "in case they" in why and point.attack and point.reply != line[1].action
        else:
            scores = [tuple(map(int, score)) for score in re.findall(r"(\d+) against (\d+)", why)]
            assert set(scores) <= {(each.attack, each.defence) for each in attacks}
            assert scores[-1] == (attacks[-1].attack, attacks[-1].defence) and why.count(" wins") == 1
            if "A first attack" in why:
                opening = next(each for each in attacks if each.seat == view.seat)
                assert card_names(ENGLISH, DECK, opening.weapons) in re.search("A first attack[^.]*", why)[0]
                later = events[events.index(opening) :]
                assert next(each for each in later if isinstance(each, Rotated)).seat != view.seat
            if isinstance(puzzle.solution, Play):
                place = f"in slot {puzzle.solution.slot}" if puzzle.solution.slot else "at the crosshair"
                assert why.startswith(f"The key is {card_name(ENGLISH, DECK, puzzle.solution.card)} {place}.")
                check_card(view, events, point)
            elif puzzle.solution == ROTATE:
                check_rotation(view, line, point)
        if shield := added_shield(line, view.seat):
            plays = [each for each in events if isinstance(each, Played) and each.seat != view.seat]
            met = [event for each in plays if each.card is shield for event, _ in meetings(view, events, each)]
            assert attacks[-1] in met and shield in attacks[-1].shields
        idea, card = solutions.idea(ENGLISH, point), solutions.card_hint(ENGLISH, DECK, point)
        assert not re.search(r"\d|Fork|Ladle|Hammer|Cork|Pot lid|Skillet", idea) and "slot" not in card
        named = card_name(ENGLISH, DECK, puzzle.solution.card) if isinstance(puzzle.solution, Play) else "no card"
        assert named in card


def test_a_card_that_is_there_for_another_reply_is_explained_by_that_one():
    [puzzle] = [each for each in shipped_puzzles() if each.id == "c5d4470d"]
    view, point = puzzle.view(), next_point(puzzle.view(), puzzle.turns)
    assert (point.idea, point.reply) == (Idea.BLOCK, ROTATE)
    game = Game.from_position(puzzle.position)
    game.apply(puzzle.solution)
    assert point.attack in game.apply(ROTATE) and point.attack.seat != view.seat


def test_a_wrong_move_is_played_out_until_the_turns_are_up():
    source = random.Random(1)
    for puzzle in shipped_puzzles()[::10]:
        view = puzzle.view()
        wrong = answer(view, source.choice([a for a in view.legal_actions() if a != puzzle.solution]), puzzle.turns)
        rest = refutation(wrong.plies[-1].view, wrong.turns_left)
        end = [*wrong.plies, *rest][-1].view
        assert end.winner == 1 - view.seat or (
            not end.is_over and end.turn_number == view.turn_number + 2 * puzzle.turns - 1
        )
        assert ("finishes you" in solutions.failure(ENGLISH, DECK, wrong, rest, view.seat)) == end.is_over
        assert all(ply.view.robots[1 - view.seat].hand is None for ply in rest)


def test_the_refutation_makes_the_best_try():
    view = Game.from_position(position(robot("W1 W3"), robot("W1", life=1), "S2 W1 W1 W1")).view(0)
    wrong = answer(view, parse_action("play W1 5"), 2)
    rest = refutation(wrong.plies[-1].view, wrong.turns_left)
    assert [ply.action for ply in rest] == [ROTATE]
    assert solutions.failure(ENGLISH, DECK, wrong, rest, 0).endswith("blocked, 1 against 2.")
