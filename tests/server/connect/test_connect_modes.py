"""`ratti-lab connect` takes challenges, slow games and tournaments."""

import pytest

from ratti_lab.cli import main
from support.clients import slow_game
from support.connecting import move_once, resign
from support.marks import sqlite_only
from support.tournaments import ask, gather, play_through, standings, standings_when


async def challenge(program, **terms):
    program.request("challenge", to="robo", **terms)
    return (await program.next("challenge"))["code"]


async def lose_next_game(program):
    await program.next("state")
    await move_once(program)
    return await resign(program)


@sqlite_only
@pytest.mark.thorough
async def test_live_challenges_take_turns_a_series_is_played_out_and_slow_ones_are_left(door, connect):
    run = connect(door, "--challenges", "--games", 3)
    await run.says("Waiting for challenges")
    ada, bruno, carla = [await door.program(name) for name in ("ada", "bruno", "carla")]
    slow = await challenge(carla, days=3)
    await challenge(ada)
    assert not (await ada.next("state"))["waits"]
    await challenge(bruno, best_of=5)
    await move_once(ada)
    games = [await resign(ada), *[await lose_next_game(bruno) for _ in range(3)]]
    assert await run.exits() == 0
    assert [line.split()[1] for line in run.lines[:-1]] == games and run.lines[-1] == "Total: 4 won, 0 lost, 0 tied"
    carla.request("mine")
    assert [each["code"] for each in (await carla.next("mine"))["challenges"]] == [slow] and "needs --slow" in run.notes


@sqlite_only
@pytest.mark.thorough
async def test_a_challenge_whose_host_is_away_is_tried_again(door, connect):
    await door.program("robo")
    ada = await door.program("ada")
    await challenge(ada)
    ada.channel.write_eof()
    await ada.exits()
    setup = "from ratti_lab.connect import challenges; challenges.PUT_OFF_SECONDS = link.QUIET_SECONDS = 0.1"
    run = connect(door, "--challenges", "--games", 1, setup=setup)
    await run.says("host_away")
    await lose_next_game(await door.program("ada"))
    assert await run.exits() == 0 and run.notes.count("host_away") == 1


@sqlite_only
@pytest.mark.thorough
async def test_slow_games_go_on_beside_a_live_one_each_with_its_own_bot(door, connect):
    run = connect(door, "--challenges", "--slow", "--games", 3, "--seed", 1)
    await run.says("Connected")
    ada, bruno, carla = [await door.program(name) for name in ("ada", "bruno", "carla")]
    await challenge(carla, clock=None)
    assert (await carla.next("state"))["waits"]
    await challenge(ada)
    await ada.next("state")
    await challenge(bruno, days=1)
    bruno.request("follow")
    for program in (bruno, carla, ada):
        await move_once(program)
    for program in (bruno, carla, ada):
        await resign(program)
    assert await run.exits() == 0
    assert run.lines[-1] == "Total: 3 won, 0 lost, 0 tied" and {seed for seed, *_ in run.asked} == {1, 2, 3}


@sqlite_only
@pytest.mark.thorough
async def test_a_run_from_cron_makes_the_moves_that_are_due_and_exits(door, connect):
    robo, ada, bruno = [await door.program(name) for name in ("robo", "ada", "bruno")]
    if (await slow_game(ada, robo))[0] is ada:
        await ada.move("draw")
    await challenge(bruno, days=7)
    live = await challenge(bruno)
    run = connect(door, "--slow", "--challenges", "--once")
    assert await run.exits() == 0 and run.lines == ["Total: 0 won, 0 lost, 0 tied, 2 unfinished"]
    mine = await door.json("mine", "robo")
    assert [game["my_move"] for game in mine["games"]] == [False, False]
    assert [each["code"] for each in mine["challenges"]] == [live]


@sqlite_only
@pytest.mark.thorough
async def test_a_run_from_cron_does_not_wait_for_a_server_that_has_gone(door, connect):
    robo, ada = await door.program("robo"), await door.program("ada")
    first, second = await slow_game(ada, robo)
    await first.move("draw")
    await second.next("state")
    await second.move("draw")
    if first is ada:
        await ada.next("state")
        await ada.move("draw")
    run = connect(door, "--slow", "--once", hold=True)
    await run.thinks()
    await door.stop()
    run.release()
    assert await run.exits() == 1 and "Giving up after 5 tries" in run.notes


@sqlite_only
@pytest.mark.thorough
async def test_it_plays_a_tournament_to_its_end_and_enters_again_when_it_is_paused(door, connect):
    host, code, (zoe,) = await gather(door, ["zoe"], rounds=1)
    run = connect(door, "--tournament", code)
    await run.says("Entered")
    other = await door.program("robo")
    await ask(other, "pause", code=code)
    await run.says("Entered", times=2)
    await ask(host, "start", code=code)
    await play_through(zoe)
    assert await run.exits() == 0
    assert run.lines[1:] == [f"Tournament {code} is over: rank 1 of 2, points 1", "Total: 1 won, 0 lost, 0 tied"]


@sqlite_only
@pytest.mark.thorough
async def test_a_slow_tournament_needs_slow_and_is_then_played(door, connect):
    host, code, (zoe,) = await gather(door, ["zoe"], format="slow")
    refused = connect(door, "--tournament", code)
    assert await refused.exits() == 1 and "Add --slow" in refused.notes
    assert len((await standings(door, code))["players"]) == 1
    assert await connect(door, "--tournament", code, "--slow", "--once").exits() == 0
    run = connect(door, "--tournament", code, "--slow")
    await run.says("Entered")
    await ask(host, "start", code=code)
    zoe.request("follow")
    await play_through(zoe)
    assert await run.exits() == 0 and "rank 1 of 2" in run.lines[1]


@sqlite_only
@pytest.mark.thorough
async def test_a_wrong_code_or_a_removal_ends_it(door, connect):
    host, code, _ = await gather(door, [])
    wrong = connect(door, "--tournament", "abcdefgh", name="guest")
    assert await wrong.exits() == 1 and "(unknown_code)" in wrong.notes
    setup = "from ratti_lab.connect import tournament; tournament.CHECK_SECONDS = link.QUIET_SECONDS = 0.1"
    run = connect(door, "--tournament", code, setup=setup)
    await standings_when(door, code, lambda shown: shown["players"])
    await ask(host, "remove", code=code, name="robo")
    assert await run.exits() == 1 and "(removed)" in run.notes


@pytest.mark.parametrize(
    ("options", "complaint"),
    [
        ("--opponent easy --slow", "--opponent and --slow do not go together"),
        ("--tournament abc --games 2", "--tournament and --games do not go together"),
        ("--once", "--once needs --slow"),
    ],
)
def test_options_that_clash_are_refused(options, complaint, capsys):
    with pytest.raises(SystemExit, match="2"):
        main(["connect", "easy", *options.split(), "--", "no-such-ssh"])
    assert complaint in capsys.readouterr().err


@pytest.mark.parametrize(("line", "is_hinted"), [("no-such-ssh -p 2222 robo", True), ("--fast -- no-such-ssh", False)])
def test_a_command_without_the_two_dashes_is_told_of_them(capsys, line, is_hinted):
    with pytest.raises(SystemExit, match="2"):
        main(["connect", "easy", *line.split()])
    complaint = capsys.readouterr().err
    assert "unrecognized arguments" in complaint and ("put -- before" in complaint) == is_hinted
