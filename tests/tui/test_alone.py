"""The coach, on the screen."""

from ratti_engine import Game
from ratti_engine.actions import parse_action
from ratti_engine.bots.thinker import ThreadThinker
from ratti_engine.deck_file import standard_deck
from ratti_engine.record import Player, PlayerKind
from ratti_tui.flows.learning.coach import Coach
from ratti_tui.flows.learning.practice import PracticeTable
from ratti_tui.flows.learning.replay import ReplayTable
from ratti_tui.ports.dialogs import Command, Placement, leave
from support.games import eventually, finished_session, position, robot
from support.screens import running

AGAINST_MOLLA = Player("ada", "rufus"), Player("2", "molla", PlayerKind.BOT)
NEARLY_WON = position(robot(s4="W3"), robot(life=1, s0="S1"), "W1 W1 W1 W1")


def replaying(record):
    return running(lambda frontend: Coach(frontend, ThreadThinker(), record).replay())


async def test_a_replay_steps_jumps_and_plays_by_itself():
    record = (await finished_session()).record()
    async with replaying(record) as screen:
        for key, position_shown in (("right", 1), ("right", 2), ("left", 1), ("end", len(record.entries)), ("home", 0)):
            await screen.sees("replay")
            await screen.press(key)
            await screen.sees(f"replay {position_shown}/")
        await screen.press("p")
        await screen.sees("replay 2/")
        await screen.press("h")
        await screen.sees("drops to 4")
        await screen.sees("p autoplay")
        await screen.press("n")
        await screen.sees("Better:")


async def test_the_hints_follow_a_command_that_changes_only_its_place():
    place = Placement.MENU

    async def flow(frontend):
        table = ReplayTable((await finished_session()).record())
        await frontend.sit(table, lambda: [Command("retry", "y", "try again", leave, place)])

    async with running(flow) as screen:
        await screen.sees("m menu")
        assert "try again" not in screen.text
        place = Placement.HINTS
        screen.app.screen.invalidate()
        await screen.sees("y try again")


async def test_a_mistake_is_tried_again_with_only_what_was_known():
    async with replaying((await finished_session()).record()) as screen:
        await screen.sees("n next mistake")
        await screen.press("v")
        await screen.sees(r"(?s)turn 1─.*luck [+-].*, \d+% where the best move")
        await screen.press("1")
        await screen.sees("y try again")
        known = screen.app.screen.table.step().view
        await screen.press("y")
        await screen.sees("Find a better move")
        table = screen.app.screen.table
        assert table.step().view == known
        await table.move(known.legal_actions()[0], 0)
        await eventually(lambda: table.may_move or table.seat.is_over)
        await screen.press("z", "q")
        await screen.sees("Better:")


async def test_the_analysis_board_moves_for_both_sides_and_goes_back():
    async with replaying((await finished_session()).record()) as screen:
        await screen.sees("replay 0/")
        await screen.press("b")
        await screen.sees(r"Best: .*\(\d+%\), .*\(\d+%\)")
        for key, shown in (("r", "ada rotates"), ("r", "bruno rotates"), ("u", "Turn 2"), ("u", "f as played")):
            await screen.press("z", key)
            await screen.sees(shown)
        await screen.press("f")
        await screen.sees("Turn 2")
        await screen.press("b", "1")
        await screen.sees("Turn 3")


async def test_trying_again_counts_no_idle_turn_from_a_game_without_the_stall_rule():
    game = Game.from_position({**NEARLY_WON, "quiet_turns": 11, "hitless_turns": 199})
    table = PracticeTable(game.view(0), AGAINST_MOLLA, standard_deck(), ThreadThinker(), lambda: 60)
    await table.move(parse_action("rotate"), 0)
    table.close()
    assert table.step().view.stall_rule and not table.seat.is_over
