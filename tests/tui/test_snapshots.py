"""The main screens, as text. After a change that you meant, run `make snapshots` and read the difference."""

import pytest

from ratti_engine.bots.thinker import ThreadThinker
from ratti_tui.flows.study.opening import study_record
from support.games import finished_session, position, robot
from support.screens import at_home, at_table, running

MID_GAME = position(
    robot("W1 W1 S2 C", life=4, s0="S2", s2="W3", s4="C", s5="W2 W1 S1"),
    robot("W1 S3", life=3, spin="ccw", flips=(4, 1), s0="S2", s1="W1", s4="S3"),
    turn_number=14,
)


@pytest.mark.parametrize("language", ["en", "it"])
@pytest.mark.parametrize("size", [(80, 24), (120, 40)], ids=["80x24", "120x40"])
async def test_screens(size, language, snapshot):
    async with at_home(size, language=language) as screen:
        await screen.sees("Moioli")
        shots = [await screen.settled()]
        await screen.press("?")
        await screen.sees("Esc")
        shots.append(await screen.settled())
        await screen.press("escape", "b")
        await screen.sees("Briciola")
        shots.append(await screen.settled())
    async with at_table(MID_GAME, size, language=language) as screen:
        shots.append(await screen.settled())
        await screen.press("1")
        await screen.sees("0-5")
        shots.append(await screen.settled())
    async with at_table({**MID_GAME, "cheese": 0}, size, language=language) as screen:
        shots.append(await screen.settled())
    record = (await finished_session()).record()
    async with running(lambda front: study_record(front, ThreadThinker(), record), size, language=language) as screen:
        await screen.sees("Press l|Premi l")
        await screen.press("n")
        await screen.sees(" w ")
        shots.append(await screen.settled())
    snapshot(f"local-{size[0]}x{size[1]}-{language}", shots)


@pytest.mark.parametrize(("size", "language"), [((40, 32), "it"), ((43, 39), "en")], ids=["40x32-it", "43x39-en"])
async def test_upright_menus(size, language, snapshot):
    async with at_home(size, language=language) as screen:
        await screen.sees("Moioli")
        shots = [await screen.settled()]
        for key, shown in (("b", "Briciola"), ("r", "Scintilla"), ("h", "►")):
            await screen.press(key)
            await screen.sees(shown)
            shots.append(await screen.settled())
            await screen.press("escape")
            await screen.loses(shown)
    snapshot(f"menus-{size[0]}x{size[1]}-{language}", shots)
