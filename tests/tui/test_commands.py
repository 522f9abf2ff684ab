"""What each kind of table offers, and that a key reaches every command."""

import pytest

from ratti_engine.record import Player, PlayerKind
from ratti_tui.text.commands import means
from support.games import eventually, position, record_at, robot
from support.screens import at_home, at_table

ADA_AND_A_BOT = Player("ada", "rufus"), Player("easy", "molla", PlayerKind.BOT)
NEARLY_WON = position(robot("W1", s4="W3"), robot(life=1), "W1 " * 9)
MOVE, WIN = ("r", "Turn 3.*your move"), ("r", "wins!")
USUAL = "info settings rules leave"


async def commands_by_key(screen):
    """Presses the key of each command on offer, and returns the words of those that the keys pick. None is run."""
    shown, picked = screen.app.screen, []
    await eventually(lambda: shown.is_asking)
    shown.choose = lambda command: picked.append(command.word)
    for count, command in enumerate([each for each in shown.commands.values() if each.keys], 1):
        await screen.press(command.keys.split()[0])
        await eventually(lambda count=count: len(picked) == count, describe=lambda command=command: command.word)
    assert not any(means(word, other) for word in picked for other in picked if other != word)
    return sorted(picked)


@pytest.mark.parametrize(
    ("steps", "offered"),
    [
        ([], f"hint ahead resign {USUAL}"),
        ([MOVE], f"hint ahead undo resign {USUAL}"),
        ([("a", "LOOKING AHEAD")], "theirs info leave"),
        ([MOVE, WIN], f"review rematch file {USUAL}"),
        ([MOVE, WIN, ("v", "You made no|Your game had")], f"back forward first last autoplay hint {USUAL}"),
        (
            [MOVE, WIN, ("v", "You made no|Your game had"), ("d", "variation")],
            f"back forward first last autoplay return hint undo {USUAL}",
        ),
    ],
    ids=["game", "after a move", "looking ahead", "ended", "study", "variation"],
)
async def test_a_table_offers_its_commands_and_each_has_its_key(steps, offered):
    async with at_table(None, record=record_at(NEARLY_WON, ADA_AND_A_BOT)) as screen:
        for key, effect in steps:
            await screen.press("z", key)
            await screen.sees(effect)
        assert await commands_by_key(screen) == sorted(offered.split())


@pytest.mark.parametrize(
    ("keys", "effect", "offered"),
    [
        ((), "q quit", "hotseat bot puzzle tutorial rat deck settings rules quit"),
        (("z", "1"), "g solution", f"hint solution another ahead {USUAL}"),
        (("t",), "lesson 1/", USUAL),
    ],
    ids=["home", "puzzle", "lesson"],
)
async def test_the_title_screen_and_its_tables_have_a_key_for_each_command(keys, effect, offered):
    async with at_home() as screen:
        await screen.sees("q quit")
        await screen.press(*keys)
        await screen.sees(effect)
        assert await commands_by_key(screen) == sorted(offered.split())
