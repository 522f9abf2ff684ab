"""The commands that may follow `ssh HOST`, their help and their refusals."""

import pytest

from ratti_server.visits.commands import COMMANDS, UsageError, parse_command_line
from ratti_values.terms import Terms, slow_clock
from support.marks import sqlite_only


@sqlite_only
async def test_help_lists_every_command_within_80_columns_and_explains_one(door):
    for language in ("en", "it"):
        status, listed = await door.run(f"help --lang {language}")
        assert status == 0
        assert all(f"  {command.form} " in listed for command in COMMANDS)
        assert max(map(len, listed.splitlines())) < 80
    status, explained = await door.run("play --help")
    assert status == 0
    assert explained.endswith(" play\n  pair me with the next person\n")
    assert await door.run("help play") == await door.run("text play --help") == (0, explained)
    assert "standings CODE [--json | --csv]" in (await door.run("standings --help"))[1]
    assert (await door.run("help dance"))[0] == 2


@pytest.mark.parametrize(
    ("line", "answer"),
    [
        ("api play", "A program connects with api alone"),
        ("text api", "written: api [resume CODE]"),
        ("play --json", "written: play"),
        ("watch --fast", "written: watch [GAME|CODE]"),
        ("join", "written: join CODE"),
        ("join a b", "written: join CODE"),
        ("games --csv", "written: games [--json]"),
        ("standings abc --json --csv", "written: standings CODE"),
        ("mine --rated", "written: mine"),
        ("challenge ada", "--days 1|3|7"),
        ("challenge --days 3 --best-of 2", "--best-of 3|5"),
    ],
)
def test_a_misused_command_is_told_how_it_is_written(line, answer):
    with pytest.raises(UsageError) as refused:
        parse_command_line(line)
    assert answer in str(refused.value)


def test_a_challenge_takes_a_name_with_spaces_and_its_terms_in_any_order():
    assert parse_command_line("profile --x").argument == "--x"
    request = parse_command_line("--rated challenge 'Ada L' --best-of=3 --days 7 --json")
    assert (request.argument, request.terms) == ("ada l", Terms(slow_clock(7), rated=True, best_of=3))
