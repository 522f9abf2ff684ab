"""Setting up a tournament, and running it."""

import re
from collections.abc import Awaitable, Callable
from dataclasses import replace
from datetime import UTC, datetime, time, timedelta
from functools import partial

from ratti_engine.errors import Refusal, quoted
from ratti_engine.record import TimeControl
from ratti_values.tournaments import (
    CORRECTIONS,
    DEFAULT_PAUSES,
    LONGEST_NAME,
    LONGEST_PAUSE,
    MOST_DAYS_AHEAD,
    MOST_MINUTES,
    MOST_ROUNDS,
    STAYING,
    Attendance,
    Deed,
    Format,
    Plan,
    Tournament,
)

from ...i18n import N_, Translator
from ...ports.dialogs import Option, attempt
from ...ports.frontend import Frontend
from ...ports.lobby import Lobby
from ...words import tournaments as words
from ...words.names import clock_label

CLOCKS = (TimeControl(2 * 60, 2), TimeControl(5 * 60, 5), TimeControl(10 * 60, 5), TimeControl(15 * 60, 10))
MOST_TO_CORRECT = 200  # the latest games
MOST_NAMED = 12


class SetUp:
    def __init__(self, frontend: Frontend, lobby: Lobby) -> None:
        self._frontend, self._lobby, self._plan = frontend, lobby, Plan()

    async def run(self) -> Tournament | None:
        _, chosen = self._frontend.preferences.words, "open"
        if self._lobby.account is None:
            raise Refusal(
                "Hosting a tournament needs an SSH key. Make one with ssh-keygen, and connect with a name of your own."
            )
        while True:
            options = self._options(_)
            selected = [option.value for option in options].index(chosen)
            match chosen := await self._frontend.menu(_("Host a tournament"), options=options, selected=selected) or "":
                case "":
                    return None
                case "open":
                    return await self._lobby.tournaments.host(self._plan)
                case _:
                    await attempt(self._frontend, self._change(chosen))

    def _options(self, _: Translator) -> list[Option[str]]:
        plan, is_swiss = self._plan, self._plan.format is Format.SWISS
        starts = words.time_label(plan.starts_utc) if plan.starts_utc else _("when I say")
        labels = {
            "open": _("Open the tournament"),
            "name": _("Name: {value}", value=words.title(_, plan.name, plan.format)),
            "format": _("Swiss: all play each round together")
            if is_swiss
            else _("Arena: play again as soon as you can"),
            "length": _("Rounds: {value}", value=plan.rounds)
            if is_swiss
            else _("Minutes: {value}", value=plan.minutes),
            "clock": _("Clock: {value}", value=clock_label(_, plan.clock)),
            "rated": _("Rated") if plan.rated else _("Unrated"),
            "public": _("Posted in the lobby, for anyone") if plan.public else _("For whoever has its code"),
            "programs": _("Programs may enter") if plan.programs else _("For people only"),
            "starts": _("Starts: {value}", value=starts),
        }
        options = [Option(label, value) for value, label in labels.items()]
        return [*options, Option(_("Between games: {count} s", count=plan.pause), "pause", "0")]

    async def _change(self, what: str) -> None:
        frontend, plan = self._frontend, self._plan
        _ = frontend.preferences.words
        match what:
            case "name":
                typed = await frontend.ask(_("Host a tournament"), _("Name"), plan.name, LONGEST_NAME)
                plan = replace(plan, name=typed or plan.name)
            case "format":
                kind = Format.ARENA if plan.format is Format.SWISS else Format.SWISS
                plan = replace(plan, format=kind, pause=DEFAULT_PAUSES[kind])
            case "length" if plan.format is Format.SWISS:
                plan = replace(plan, rounds=await self._ask_number(_("How many rounds"), plan.rounds, 1, MOST_ROUNDS))
            case "length":
                minutes = await self._ask_number(_("How many minutes"), plan.minutes, 1, MOST_MINUTES)
                plan = replace(plan, minutes=minutes)
            case "clock":
                options = [Option(clock_label(_, clock), clock) for clock in CLOCKS]
                clock = await frontend.menu(_("Which clock?"), options=options, selected=CLOCKS.index(plan.clock))
                plan = replace(plan, clock=clock or plan.clock)
            case "rated":
                plan = replace(plan, rated=not plan.rated)
            case "public":
                plan = replace(plan, public=not plan.public)
            case "programs":
                plan = replace(plan, programs=not plan.programs)
            case "starts":
                now = datetime.now(UTC)
                question = _(
                    "Minutes from now, or a time in UTC (now {time}), or nothing", time=f"{now:%Y-%m-%d %H:%M}"
                )
                if (typed := await frontend.ask(_("When it starts"), question)) is not None:
                    plan = replace(plan, starts_utc=int(read_start(typed, now).timestamp() * 1000) if typed else None)
            case "pause":
                plan = replace(plan, pause=await self._ask_number(_("How many seconds"), plan.pause, 0, LONGEST_PAUSE))
        self._plan = plan

    async def _ask_number(self, question: str, usual: int, low: int, high: int) -> int:
        _ = self._frontend.preferences.words
        typed = await self._frontend.ask(_("Host a tournament"), question, str(usual), 6) or str(usual)
        if not (typed.isdecimal() and low <= int(typed) <= high):
            raise Refusal("Give a whole number from {low} to {high}.", low=low, high=high)
        return int(typed)


def read_start(typed: str, now: datetime) -> datetime:
    """Reads minutes from now, a time of day, or a date and time. Without an offset, they are in UTC."""
    text = typed.upper().removesuffix("UTC").strip()
    try:
        if text.isdecimal():
            moment = now + timedelta(minutes=int(text))
        elif re.match(r"\d\d?[:.]", text):
            day_time = time.fromisoformat(re.sub(r"^(\d)\b", r"0\1", text).replace(".", ":"))
            moment = datetime.combine(now.date(), day_time, day_time.tzinfo or UTC)
            moment = now + (moment - now) % timedelta(1)
        else:
            moment = datetime.fromisoformat(text)
            moment = moment.replace(tzinfo=moment.tzinfo or UTC)
    except (ValueError, OverflowError):
        raise Refusal("{text} is no time. Type 15, 20:30 or 2027-01-31 20:30.", text=quoted(typed)) from None
    if not timedelta(0) <= moment - now <= timedelta(MOST_DAYS_AHEAD):
        raise Refusal("A tournament starts within the next {count} days.", count=MOST_DAYS_AHEAD)
    return moment


async def manage(frontend: Frontend, lobby: Lobby, tournament: Tournament) -> None:
    _, code = frontend.preferences.words, tournament.code
    options: list[Option[Callable[[], Awaitable[object]]]] = []
    if tournament.may_add_round:
        options.append(Option(_("Add a round"), partial(lobby.tournaments.do, Deed.ADD_ROUND, code), "a", N_("add")))
    if any(bout.game_id and bout.outcome for bout in tournament.bouts):
        options.append(
            Option(_("Correct a result"), partial(_correct, frontend, lobby, tournament), "c", N_("correct"))
        )
    if tournament.standings:
        options.append(Option(_("Remove a player"), partial(_remove, frontend, lobby, tournament), "r", N_("remove")))
    if absent := await _absent(lobby, tournament):
        label = _("Remove everyone who is away: {count}", count=len(absent))
        options.append(Option(label, partial(_remove_absent, frontend, lobby, code, absent), "w", N_("away")))
    if not tournament.ending:
        options.append(Option(_("End it now"), partial(_end, frontend, lobby, code), "e", N_("finish")))
    lines = [
        _("To enter: {line}", line=lobby.ssh_line(tournament.command)),
        _("For the wall: {line}", line=lobby.ssh_line(tournament.wall_command)),
    ]
    if run := await frontend.menu(_("As its host"), lines, options):
        await run()


async def _correct(frontend: Frontend, lobby: Lobby, tournament: Tournament) -> None:
    _ = frontend.preferences.words
    ended = [bout for bout in reversed(tournament.bouts) if bout.game_id and bout.outcome][:MOST_TO_CORRECT]
    bout = await frontend.menu(_("Correct a result"), options=[Option(words.past_bout_label(_, b), b) for b in ended])
    if bout and bout.game_id:
        results = [
            Option(words.bout_label(_, bout._replace(outcome=each, corrected=False)), each) for each in CORRECTIONS
        ]
        lines = [_("It is marked as corrected. Only the standings change: never a rating, or the game's record.")]
        if not (result := await frontend.menu(_("Correct a result"), lines, results)):
            return
        chosen = [option.label for option in results if option.value is result]
        # On a screen, a key that was pressed once too often could have come this far.
        if not frontend.visual or await frontend.confirm(
            _("Correct it to this?"), chosen, _("Yes, correct it"), _("No")
        ):
            await lobby.tournaments.correct(tournament.code, bout.game_id, result)


async def _remove(frontend: Frontend, lobby: Lobby, tournament: Tournament) -> None:
    _ = frontend.preferences.words
    names = [place.name for place in tournament.standings if place.name and place.attendance is not Attendance.REMOVED]
    if name := await frontend.menu(_("Remove a player"), options=[Option(name, name) for name in sorted(names)]):
        lines = [_("They cannot enter it again.")]
        if await frontend.confirm(_("Remove {name}?", name=name), lines, _("Yes, remove them"), _("No")):
            await lobby.tournaments.remove(tournament.code, name)


async def _absent(lobby: Lobby, tournament: Tournament) -> list[str]:
    """Lists the entrants who hold a place in an unfinished tournament, and are neither connected nor playing."""
    if tournament.ending:
        return []
    playing = {name for bout in tournament.running for name in bout.names}
    staying = {place.name for place in tournament.standings if place.attendance in STAYING} - playing
    return sorted(staying - await lobby.who_is_here(staying))


async def _remove_absent(frontend: Frontend, lobby: Lobby, code: str, absent: list[str]) -> None:
    _ = frontend.preferences.words
    names = ", ".join(absent[:MOST_NAMED]) + ", ..." * (len(absent) > MOST_NAMED)
    lines = [names, _("They keep their points, and can come back in.")]
    if await frontend.confirm(_("Remove everyone who is away?"), lines, _("Yes, remove all of them"), _("No")):
        await lobby.tournaments.do(Deed.REMOVE_ABSENT, code)


async def _end(frontend: Frontend, lobby: Lobby, code: str) -> None:
    _ = frontend.preferences.words
    lines = [_("Games that are under way will not count in it.")]
    if await frontend.confirm(_("End the tournament now?"), lines, _("Yes, end it"), _("No")):
        await lobby.tournaments.do(Deed.END, code)
