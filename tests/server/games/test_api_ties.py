"""Offering, accepting and declining a tie through the protocol."""

import pytest

from support.clients import both_move, live_game, refusal, slow_game
from support.marks import sqlite_only


@sqlite_only
async def test_a_move_declines_a_tie_and_a_later_offer_is_accepted(door):
    first, second = await door.pair()
    await both_move(first, second)
    assert await refusal(first, "accept_tie") == "no_offer"
    second.request("offer_tie")
    offer = {"type": "tie_offered", "game": first.state["game"], "seat": 1, "seq": 2}
    assert [await each.next("tie_offered", "state") for each in (first, second)] == [offer, offer]
    assert await refusal(second, "offer_tie") == "already_offered"
    assert await refusal(second, "accept_tie") == "no_offer"
    await first.move("draw")
    assert (await second.next("state"))["tie_offer"] is None
    assert await refusal(first, "accept_tie") == "no_offer"
    second.request("offer_tie")
    await second.move("draw")
    assert (await first.next("state"))["tie_offer"] == 1
    assert await refusal(first, "accept_tie", seq=3) == "stale"
    first.request("accept_tie", seq=4)
    for program in (first, second):
        ending = await program.next("over")
        assert (ending["winner"], ending["reason"], program.state["tie_offer"]) == (None, "agreed", None)


async def test_an_offer_in_a_slow_game_waits_for_a_later_connection(door):
    first, second = await slow_game(await door.program("ada"), await door.program("bruno"))
    game = first.state["game"]
    await both_move(first, second)
    second.vanish()
    first.request("offer_tie", game=game)
    await first.next("tie_offered")
    back = await door.program(second.hello["name"])
    back.request("follow")
    assert (await back.next("state"))["tie_offer"] == 0
    back.request("accept_tie", game=game)
    assert (await first.next("over"))["reason"] == "agreed"


@sqlite_only
async def test_offers_that_cross_before_both_have_moved_make_the_game_void(door):
    both = await live_game(await door.program("ada"), await door.program("bruno"))
    for program in both:
        program.request("offer_tie")
    assert (await both[0].next("over"))["reason"] == "void"


@sqlite_only
async def test_a_bot_takes_no_offer(door):
    ada = await door.program("ada")
    assert await refusal(ada, "offer_tie") == "no_game"
    ada.request("play", bot="easy")
    assert await refusal(ada, "offer_tie") == "against_bot"


async def against_a_person(door):
    """Returns a program and a person on a screen, who have both moved in one game."""
    program = await door.program("ada")
    program.request("challenge")
    person = await door.screen("bruno", f"join {(await program.next('challenge'))['code']}")
    await person.answer("Join the game", "y")
    await program.next("state")
    for turn in (1, 2):
        if program.state["legal"]:
            await program.move("draw")
        else:
            await person.answer(f"Turn {turn}", "d")
            await program.next("state")
    await person.sees("Turn 3")
    return program, person


@sqlite_only
@pytest.mark.thorough
async def test_a_program_accepts_the_offer_of_a_person(door):
    program, person = await against_a_person(door)
    await person.press("e")
    await person.click("Yes, a tie")
    assert (await program.next("tie_offered"))["seat"] == 1 - program.state["seat"]
    program.request("accept_tie")
    assert (await program.next("over"))["reason"] == "agreed"


@sqlite_only
@pytest.mark.thorough
async def test_a_person_accepts_the_offer_of_a_program(door):
    program, person = await against_a_person(door)
    program.request("offer_tie")
    await person.answer("offers a tie", "e")
    await person.click("Yes, a tie")
    assert (await program.next("over"))["reason"] == "agreed"
