"""Setting up a tournament, and running it."""

from collections.abc import Awaitable, Callable
from dataclasses import replace
from datetime import datetime
from functools import partial
from zoneinfo import ZoneInfo

from ratti_engine.errors import Refusal
from ratti_engine.record import TimeControl
from ratti_values.terms import SLOW_DAYS, slow_clock
from ratti_values.tournaments import (
    CORRECTIONS,
    DEFAULT_PAUSES,
    LONGEST_HOST_LINE,
    LONGEST_NAME,
    LONGEST_PAUSE,
    MOST_MINUTES,
    MOST_ROUNDS,
    MOST_SLOW_PLAYERS,
    STAYING,
    Attendance,
    Deed,
    Format,
    Plan,
    Stage,
    Tournament,
)

from ...i18n import N_, Translator
from ...ports.dialogs import Command, Dialogs, Option, attempt
from ...ports.lobby import Lobby
from ...words import tournaments as words
from ...words.names import clock_label
from ...words.tournament_page import entry_lines
from .addresses import copying, sharing
from .start_times import read_start

CLOCKS = (TimeControl(2 * 60, 2), TimeControl(5 * 60, 5), TimeControl(10 * 60, 5), TimeControl(15 * 60, 10))
SLOW_CLOCKS = tuple(slow_clock(days) for days in SLOW_DAYS)
MOST_TO_CORRECT = 200  # the latest games
MOST_NAMED = 12


class SetUp:
    def __init__(self, frontend: Dialogs, lobby: Lobby, plan: Plan) -> None:
        self._frontend, self._lobby, self._plan = frontend, lobby, plan

    async def run(self) -> Tournament | None:
        _, chosen = self._frontend.preferences.words, "open"
        if self._lobby.account is None:
            raise Refusal(
                "Hosting a tournament needs an SSH key. Make one with ssh-keygen, and connect with a name of your own."
            )
        about_slow = _(
            "Up to {count} players, who each play all the others at once, over weeks.", count=MOST_SLOW_PLAYERS
        )
        lines = [about_slow] if self._plan.format is Format.SLOW else []
        while True:
            options = self._options(_)
            selected = [option.value for option in options].index(chosen)
            match chosen := await self._frontend.menu(_("Host a tournament"), lines, options, selected=selected) or "":
                case "":
                    return None
                case "open":
                    return await self._lobby.tournaments.host(self._plan)
                case _:
                    await attempt(self._frontend, self._change(chosen))

    def _options(self, _: Translator) -> list[Option[str]]:
        plan, is_swiss = self._plan, self._plan.format is Format.SWISS
        starts = (
            words.time_label(plan.starts_utc, self._lobby.overview.club.time_zone)
            if plan.starts_utc
            else _("when I say")
        )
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
        if plan.format is Format.SLOW:
            return [option for option in options if option.value not in ("format", "length")]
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
                clocks = SLOW_CLOCKS if plan.format is Format.SLOW else CLOCKS
                options = [Option(clock_label(_, clock), clock) for clock in clocks]
                clock = await frontend.menu(_("Which clock?"), options=options, selected=clocks.index(plan.clock))
                plan = replace(plan, clock=clock or plan.clock)
            case "rated":
                plan = replace(plan, rated=not plan.rated)
            case "public":
                plan = replace(plan, public=not plan.public)
            case "programs":
                plan = replace(plan, programs=not plan.programs)
            case "starts":
                plan = replace(plan, starts_utc=await self._ask_start())
            case "pause":
                plan = replace(plan, pause=await self._ask_number(_("How many seconds"), plan.pause, 0, LONGEST_PAUSE))
        self._plan = plan

    async def _ask_start(self) -> int | None:
        _, zone = self._frontend.preferences.words, self._lobby.overview.club.time_zone
        now = datetime.now(ZoneInfo(zone))
        question = _(
            "Minutes from now, or a time in {zone} (now {time}), or nothing", zone=zone, time=f"{now:%Y-%m-%d %H:%M}"
        )
        typed = await self._frontend.ask(_("When it starts"), question)
        if typed is None:
            return self._plan.starts_utc
        return int(read_start(typed, datetime.now(now.tzinfo)).timestamp() * 1000) if typed else None

    async def _ask_number(self, question: str, usual: int, low: int, high: int) -> int:
        _ = self._frontend.preferences.words
        typed = await self._frontend.ask(_("Host a tournament"), question, str(usual), 6) or str(usual)
        if not (typed.isdecimal() and low <= int(typed) <= high):
            raise Refusal("Give a whole number from {low} to {high}.", low=low, high=high)
        return int(typed)


Control = Option[Callable[[], Awaitable[object]]]


def hosting(frontend: Dialogs, lobby: Lobby, at: str | None) -> list[Command]:
    """Offers a host their controls at a table. `at` is the tournament that its game is in, if any."""
    _, me = frontend.preferences.words, lobby.me.name
    hosted = [each for each in lobby.tournaments.mine if each.host_name == me]
    hosted = [each for each in hosted if each.code == at] or hosted

    async def run() -> None:
        options = [Option(words.listed_label(_, each), each.code) for each in hosted]
        if code := hosted[0].code if len(hosted) == 1 else await frontend.menu(_("Tournaments"), options=options):
            before = await lobby.tournaments.read(code)
            await manage(frontend, lobby, before)
            after = await lobby.tournaments.read(code)
            if after.held and not before.held:  # a table, unlike the page, does not show it
                await frontend.menu(_("As its host"), [f"{words.progress_line(_, after, with_time=False)}."])

    return [Command(N_("host"), "", _("run my tournament"), lambda: attempt(frontend, run()))] if hosted else []


def _pacing(frontend: Dialogs, lobby: Lobby, tournament: Tournament) -> list[Control]:
    """Lists the controls with which a host sets the pace, and speaks to the room."""
    _, code, do = frontend.preferences.words, tournament.code, lobby.tournaments.do
    is_open, options = tournament.stage is Stage.OPEN, list[Control]()
    if is_open:
        options.append(Option(_("Start it now"), partial(do, Deed.START, code), "s", N_("start")))
    elif tournament.has_next_round and (tournament.held or tournament.is_between_games):
        label = _("Start the next round now") if tournament.is_between_games else _("Let the next round come")
        options.append(Option(label, partial(do, Deed.START_ROUND, code), "s", N_("start")))
    if tournament.may_hold:
        label = _("Hold the start, and drop its set time") if is_open else _("Hold the next round")
        options.append(Option(label, partial(do, Deed.HOLD, code), "o", N_("hold")))
    if not tournament.ending:
        options.append(
            Option(_("Send a line to everyone"), partial(_send_line, frontend, lobby, code), "l", N_("line"))
        )
    if tournament.host_line:
        options.append(Option(_("Take my line down"), partial(lobby.tournaments.send_line, code, ""), "t", N_("erase")))
    return options


async def manage(frontend: Dialogs, lobby: Lobby, tournament: Tournament) -> None:
    _, code = frontend.preferences.words, tournament.code
    options: list[Control] = []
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
    pacing = _pacing(frontend, lobby, tournament)
    options = pacing + options if frontend.visual else options + pacing  # scripts may answer by number
    options += sharing(frontend, _("To enter"), lobby.way_in(tournament.command))
    options += copying(frontend, _("Copy the wall's address"), lobby.way_in(tournament.wall_command).url)
    progress = f"{words.progress_line(_, tournament, with_time=False)}."
    lines = [progress, *entry_lines(_, lobby, tournament, with_wall=True)]
    if run := await frontend.menu(_("As its host"), lines, options):
        await run()


async def _send_line(frontend: Dialogs, lobby: Lobby, code: str) -> None:
    _ = frontend.preferences.words
    question = _("Your line, of up to {count} characters", count=LONGEST_HOST_LINE)
    # Text mode would cut a longer one without a word, so it takes it whole, for the server to refuse.
    longest = LONGEST_HOST_LINE * (1 if frontend.visual else 2)
    if text := await frontend.ask(_("Send a line to everyone"), question, longest=longest):
        await lobby.tournaments.send_line(code, text)


async def _correct(frontend: Dialogs, lobby: Lobby, tournament: Tournament) -> None:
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


async def _remove(frontend: Dialogs, lobby: Lobby, tournament: Tournament) -> None:
    _ = frontend.preferences.words
    names = [place.name for place in tournament.standings if place.name and place.attendance is not Attendance.REMOVED]
    if name := await frontend.menu(_("Remove a player"), options=[Option(name, name) for name in sorted(names)]):
        lines = [_("They cannot enter it again.")]
        if tournament.plan.format is Format.SLOW and tournament.running:
            lines.append(_("They forfeit their unfinished games. No rating changes."))
        if await frontend.confirm(_("Remove {name}?", name=name), lines, _("Yes, remove them"), _("No")):
            await lobby.tournaments.remove(tournament.code, name)


async def _absent(lobby: Lobby, tournament: Tournament) -> list[str]:
    """Lists the entrants who hold a place in an unfinished tournament, and are neither connected nor playing."""
    if tournament.ending or tournament.plan.format is Format.SLOW:
        return []
    playing = {name for bout in tournament.running for name in bout.names}
    staying = {place.name for place in tournament.standings if place.attendance in STAYING} - playing
    return sorted(staying - await lobby.who_is_here(staying))


async def _remove_absent(frontend: Dialogs, lobby: Lobby, code: str, absent: list[str]) -> None:
    _ = frontend.preferences.words
    names = ", ".join(absent[:MOST_NAMED]) + ", ..." * (len(absent) > MOST_NAMED)
    lines = [names, _("They keep their points, and can come back in.")]
    if await frontend.confirm(_("Remove everyone who is away?"), lines, _("Yes, remove all of them"), _("No")):
        await lobby.tournaments.do(Deed.REMOVE_ABSENT, code)


async def _end(frontend: Dialogs, lobby: Lobby, code: str) -> None:
    _ = frontend.preferences.words
    lines = [_("Games that are under way will not count in it.")]
    if await frontend.confirm(_("End the tournament now?"), lines, _("Yes, end it"), _("No")):
        await lobby.tournaments.do(Deed.END, code)
