"""Serves one terminal, from its command to its exit status."""

import asyncio
import logging
import time
from contextlib import ExitStack, suppress
from dataclasses import replace
from functools import partial
from typing import Any

from ratti_engine.errors import RattiError, Refusal
from ratti_tui.flows.text_mode import until_text_is_wanted
from ratti_tui.i18n import Message, Translator, translator
from ratti_tui.ports.dialogs import Leave
from ratti_tui.settings import Abilities
from ratti_tui.text.frontend import TextFrontend
from ratti_tui.words.guests import MAKE_A_KEY
from ratti_values.tournaments import Attendance

from ..club.people import activity
from ..live.services import Dismissal, Services, dismissed
from ..metering.metrics import REFUSALS
from ..terminals.lines import RemoteConsole
from ..terminals.pacer import Pacer
from ..terminals.screen import serve_screen
from ..terminals.terminal import Terminal
from . import joining, routes
from .arriving import arrive, asks_for_text, caller_of
from .commands import CommandLine, UsageError, command_named, parse_command_line
from .listings import Inquiry
from .lobby import ServedLobby
from .program import Program, error_line
from .shared_walls import SharedWalls

_log = logging.getLogger(__name__)


class Visit:
    def __init__(self, services: Services, pacer: Pacer, walls: SharedWalls, terminal: Terminal) -> None:
        self._services, self._pacer, self._walls, self._terminal = services, pacer, walls, terminal
        self._abilities = Abilities.of(terminal.environment, services.config.language)
        if terminal.page:
            self._abilities = replace(self._abilities, in_browser=True, touch=terminal.page.hello.touch)
        self._request = CommandLine()
        self._lobby: ServedLobby | None = None  # once arrived
        self._resources = ExitStack()
        self._stays: list[tuple[CommandLine, ServedLobby, ExitStack]] = []  # arrived, and yet to be attended
        self._console: RemoteConsole | None = None  # once in text mode

    @property
    def _words(self) -> Translator:
        if self._lobby:
            return self._lobby.preferences.words
        language, abilities = self._request.language or self._abilities.language, self._abilities
        return translator(language, abilities.ascii_only, in_browser=abilities.in_browser)

    async def run(self) -> None:
        """Serves the terminal to its end. An error here ends this visit, and no other."""
        terminal, status = self._terminal, 1
        try:
            with self._resources:
                await self._until_hung_up()
            status = 0
        except RattiError as refusal:
            REFUSALS.labels(refusal.code).inc()
            self._complain(refusal)
            status = 2 if isinstance(refusal, UsageError) else 1
        except Exception:
            _log.exception("The visit from %s failed", terminal.caller.address)
            self._complain(dismissed(Dismissal.INTERNAL))
        finally:
            self._say_goodbye()
            terminal.detach()
            terminal.exit(status)

    async def _until_hung_up(self) -> None:
        terminal, serving = self._terminal, asyncio.ensure_future(self._serve())
        try:
            while not (serving.done() or terminal.hung_up.done()):
                watched: list[asyncio.Future[Any]] = [serving, terminal.hung_up]
                await asyncio.wait(
                    watched, timeout=terminal.limits.idle_seconds / 10, return_when=asyncio.FIRST_COMPLETED
                )
                self._check_idle()
        finally:
            serving.cancel()
            await asyncio.wait([serving])
        if not serving.cancelled():
            serving.result()
        elif why := terminal.hung_up.result():
            raise why

    def _check_idle(self) -> None:
        terminal = self._terminal
        if self._lobby and _waits_for_others(self._lobby):
            terminal.last_input = time.monotonic()  # it is not they who are keeping anyone waiting
        elif time.monotonic() - terminal.last_input > terminal.limits.idle_seconds:
            terminal.hang_up(Refusal("You were idle for too long, so the connection was closed.", code="idle"))

    def _complain(self, error: RattiError) -> None:
        self._terminal.say(
            error_line(error) if self._request.api else f"{self._words(error)}\n", error=not self._request.api
        )

    def _say_goodbye(self) -> None:
        hung_up, _ = self._terminal.hung_up, self._words
        elsewhere = hung_up.done() and (why := hung_up.result()) and why.code in tuple(Dismissal)
        if self._lobby is None or self._request.api or elsewhere:
            return
        line = self._lobby.own_notices.resume_line
        if self._lobby.seating.left_unfinished:
            if line:
                self._terminal.say(_("Your game is kept. To return: {line}", line=line) + "\n")
            else:
                self._terminal.say(_("Your game is kept. Connect again to return to it.") + "\n")
        elif line and any(each.attendance for each in self._lobby.tournaments.mine):
            self._terminal.say(_("To return to the tournament: {line}", line=line) + "\n")

    async def _serve(self) -> None:
        services, terminal = self._services, self._terminal
        request = self._request = parse_command_line(terminal.command)
        await self._admit(request)
        if request.command.prints:
            terminal.say(await self._printed(in_words=request.text))
            return
        greeting = None
        if request.command.word == "invite":
            welcome = await joining.take_up(services, terminal.caller, request.argument)
            greeting = joining.greeting(services, terminal.caller, welcome)
            terminal.say(f"{self._words(greeting)}\n")
            if terminal.term is None and not request.text:
                return
            self._request = replace(
                request, command=command_named("lobby" if welcome.account else "watch"), argument=""
            )
        await self._stay(greeting)

    async def _admit(self, request: CommandLine) -> None:
        caller = self._terminal.caller
        if request.command.prints or request.command.word == "watch":
            caller = replace(caller, payer=caller.payer.as_onlooker())
        await self._services.admit(caller, self._terminal)

    async def _printed(self, *, in_words: bool) -> str:
        services, terminal, request = self._services, self._terminal, self._request
        assert request.command.prints
        caller = await joining.as_member(services, caller_of(terminal, request))
        await joining.require_member(services, caller, request.command)
        inquiry = Inquiry(services, caller, self._words, request.argument, request.options, request.terms)
        inquiry = inquiry._replace(in_words=in_words, abilities=self._abilities if terminal.term else None)
        return (await request.command.prints(inquiry)).text(request.options)

    async def _stay(self, greeting: Message | None) -> None:
        """Brings the caller into the lobby, and serves them until they leave."""
        terminal, request = self._terminal, self._request
        with suppress(Leave):
            stay = self._resources.enter_context(ExitStack())
            lobby = await arrive(self._services, terminal, request, self._abilities, stay)
            self._lobby = lobby
            if greeting and lobby.account:
                self._greet(lobby, greeting)
            if request.api:
                await Program(self._services, lobby, RemoteConsole(terminal, edit=False)).run()
                return
            self._stays.append((request, lobby, stay))
        while self._stays:
            self._request, self._lobby, stay = self._stays.pop()
            self._lobby.come_back_as = partial(self._come_back_as, self._lobby)
            with stay, suppress(Leave):
                await self._attend(self._lobby, stay)

    async def _come_back_as(self, leaving: ServedLobby, code: str) -> None:
        """Arrives as a guest before the present visitor leaves, so that a wrong code costs nothing."""
        terminal, language = self._terminal, leaving.preferences.language
        request = CommandLine(
            command_named("resume"),
            code,
            text=self._console is not None,
            language=None if language == self._abilities.language else language,
        )
        with ExitStack() as stay:
            lobby = await arrive(self._services, terminal, request, self._abilities, stay)
            self._stays.append((request, lobby, self._resources.enter_context(stay.pop_all())))

    async def _attend(self, lobby: ServedLobby, stay: ExitStack) -> None:
        """Runs the request's flow on the screens, in text mode, or first on one and then in the other."""
        terminal, request, preferences = self._terminal, self._request, lobby.preferences
        flow = await request.command.opens(lobby, request.argument)
        self._introduce(lobby)
        if not (asks_for_text(terminal, request) or preferences.settings.text_mode):
            self._begin(text=False)
            show = partial(serve_screen, terminal, preferences, load=self._services.load, pacer=self._pacer)
            if lobby.visitor.caller.wall:
                show = partial(self._walls.serve, terminal, lobby, request.argument)
            if (wish := await until_text_is_wanted(show, flow)) is None:
                return
            terminal.hold_input()
            if wish.table:
                stay.callback(wish.table.close)
            if request.command.word != "watch":
                flow = routes.going_on(wish, lobby)
            with suppress(Refusal):  # the store is down, which is no reason to hang up
                await lobby.visitor.write(activity.switch_to_text_mode)
        lobby.seating.paced = False
        self._begin(text=True)
        self._console = self._console or RemoteConsole(terminal, edit=not (terminal.term is None or terminal.page))
        await flow(TextFrontend(self._console, preferences))

    def _begin(self, *, text: bool) -> None:
        """Is called as the screens or text mode begin."""

    def _greet(self, lobby: ServedLobby, greeting: Message) -> None:
        if not asks_for_text(self._terminal, self._request):  # the screen hides what was said
            lobby.own_notices.about_names.insert(0, greeting)

    def _introduce(self, lobby: ServedLobby) -> None:
        """Greets the visitor before any full screen opens, so that it stays in the scrollback."""
        _, lines = self._words, []
        if self._terminal.term is None and not self._request.text:
            lines.append(_("There is no terminal, so this is text mode. For the full table, connect with: ssh -t"))
        if resume_line := lobby.own_notices.resume_line:
            lines += [_("You play as a guest. If you are cut off, this returns you to your game:"), resume_line]
            if self._terminal.caller.fingerprint is None:
                lines.append(_("For an account, you need an SSH key. This makes one: {command}", command=MAKE_A_KEY))
        if self._request.command.word != "lobby":  # otherwise the lobby shows them
            lines += map(_, lobby.own_notices.greetings())
        self._terminal.say("".join(f"{line}\n" for line in lines))


def _waits_for_others(lobby: ServedLobby) -> bool:
    tables = [*lobby.seating.unseated_tables, *([lobby.table] if lobby.table else [])]
    if lobby.watcher.is_watching or (lobby.visitor.caller.program and (lobby.waiting or lobby.challenges.made)):
        return True
    entered = [each for each in lobby.tournaments.mine if each.attendance is Attendance.IN]
    if not lobby.table and (any(each.is_live for each in entered) or (entered and lobby.visitor.caller.program)):
        return True
    return any(not (table.may_move or table.seat.is_over) for table in tables)
