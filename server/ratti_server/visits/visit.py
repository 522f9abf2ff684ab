"""Serves one terminal, from its command to its exit status."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable
from contextlib import ExitStack, suppress
from dataclasses import replace
from functools import partial
from typing import Any

from ratti_engine.errors import RattiError, Refusal
from ratti_tui.app import Flow
from ratti_tui.flows import lobby as lobby_flows
from ratti_tui.flows.table import play
from ratti_tui.i18n import Translator, translator
from ratti_tui.ports.frontend import Frontend, Leave, Option
from ratti_tui.settings import Abilities, Preferences
from ratti_tui.text.frontend import TextFrontend

from ..club import accounts, codes
from ..club.presence import Caller
from ..live.hub import Hub
from ..metering.metrics import REFUSALS
from ..metering.rates import Who
from ..ssh.lines import RemoteConsole
from ..ssh.pacer import Pacer
from ..ssh.requests import PASTED, PRINTING, Request, UsageError, parse_request
from ..ssh.screen import serve_screen
from ..ssh.terminal import Terminal
from ..store.names import GUEST, shown_name
from .api import Api, error_line
from .listings import listing
from .visitor import DISMISSALS, Visitor

_log = logging.getLogger(__name__)


class Visit:
    def __init__(self, hub: Hub, pacer: Pacer, terminal: Terminal) -> None:
        self._hub, self._pacer, self._terminal = hub, pacer, terminal
        self._abilities = Abilities.of(terminal.environment, hub.config.language)
        self._request = Request()
        self._visitor: Visitor | None = None  # once arrived
        self._resources = ExitStack()

    @property
    def _words(self) -> Translator:
        if self._visitor:
            return self._visitor.preferences.words
        return translator(self._request.language or self._abilities.language, self._abilities.ascii_only)

    @property
    def _asks_for_text(self) -> bool:
        return self._request.text or self._terminal.term in (None, "dumb")

    async def run(self) -> None:
        """An error here ends this connection, and no other."""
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
            _log.exception("The visit from %s failed", terminal.connection.address)
            self._complain(Refusal(DISMISSALS["internal"], code="internal"))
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
        terminal, visitor = self._terminal, self._visitor
        table = visitor.table if visitor else None
        if (visitor and (visitor.watches or (visitor.waiting and self._request.api))) or (
            table and not (table.may_move or table.seat.is_over)
        ):
            terminal.last_input = time.monotonic()  # it is not they who are keeping anyone waiting
        elif time.monotonic() - terminal.last_input > terminal.limits.idle_seconds:
            terminal.hang_up(Refusal("You were idle for too long, so the connection was closed.", code="idle"))

    def _complain(self, error: RattiError) -> None:
        self._terminal.say(
            error_line(error) if self._request.api else f"{self._words(error)}\n", error=not self._request.api
        )

    def _say_goodbye(self) -> None:
        hung_up, _ = self._terminal.hung_up, self._words
        elsewhere = hung_up.done() and (why := hung_up.result()) and why.code in DISMISSALS
        if self._visitor and self._visitor.left_unfinished and not self._request.api and not elsewhere:
            if line := self._visitor.resume_line:
                self._terminal.say(_("Your game is kept. To return: {line}", line=line) + "\n")
            else:
                self._terminal.say(_("Your game is kept. Connect again to return to it.") + "\n")

    async def _serve(self) -> None:
        hub, terminal = self._hub, self._terminal
        request = self._request = parse_request(terminal.command)
        if hub.bans.apply_to(terminal.connection.address, terminal.connection.fingerprint):
            raise Refusal(DISMISSALS["banned"], code="banned")
        who = terminal.connection.who
        if who.network and request.command in ("watch", *PRINTING):  # these need no account, and so have no name
            who = who._replace(caller=("onlookers", who.network))
            terminal.meter.shares = hub.quotas.core_shares(who)
        await terminal.meter.wait_for_debts()
        if request.command in PRINTING:
            terminal.say(await listing(hub, request, self._words))
            return
        with suppress(Leave):
            visitor = await self._arrive(who)
            if request.api:
                await Api(visitor, RemoteConsole(terminal, edit=False)).run()
                return
            flow, preferences = await self._flow(visitor), visitor.preferences
            self._introduce(visitor)
            if self._asks_for_text or preferences.settings.text_mode:
                visitor.paced = False
                await flow(TextFrontend(RemoteConsole(terminal, edit=terminal.term is not None), preferences))
            else:
                await serve_screen(terminal, preferences, flow, hub.load, self._pacer)

    async def _arrive(self, who: Who) -> Visitor:
        connection, request = self._terminal.connection, self._request
        user, resuming = connection.get_extra_info("username"), request.command == "resume"
        caller = Caller(
            user,
            None if user.lower() == GUEST else connection.fingerprint,
            connection.address,
            codes.as_typed(request.argument) if resuming else codes.new_code(codes.RESUME_CODE),
            resuming,
            request.api,
            request.command == "watch",
            who.network,
            self._asks_for_text,
            connection.weak_key,
        )
        if request.command in PASTED and self._terminal.term is not None:
            caller = replace(caller, user=await self._ask_who(caller))
        visitor = Visitor(self._hub, caller, who, self._terminal.meter, self._terminal.hang_up)
        self._resources.callback(visitor.leave)
        await visitor.arrive(self._abilities, request.language)
        self._visitor = visitor
        if visitor.account is None and not caller.only_watching:
            command = f"text resume {caller.guest_code}" if request.text else f"resume {caller.guest_code}"
            visitor.resume_line = visitor.ssh_line(
                f"{command} --lang {request.language}" if request.language else command
            )
        _log.info("%r arrived from %s with %s", visitor.me.name, caller.address, caller.fingerprint or "no key")
        self._resources.callback(_log.info, "%r left", visitor.me.name)
        return visitor

    async def _ask_who(self, caller: Caller) -> str:
        """A pasted line has no user name, so ssh sends the computer's, which may not be the player's."""
        if caller.fingerprint is None:
            return caller.user
        known = await self._hub.database.read(accounts.choices, caller.fingerprint, caller.user)
        if not known:
            return caller.user
        preferences = Preferences(accounts.settings_of(known[0]), self._abilities, language=self._request.language)
        _, frontend = preferences.words, TextFrontend(RemoteConsole(self._terminal, edit=True), preferences)
        options = [Option(account.name, account.login) for account in known]
        options.append(Option(_("Make a new player called {name}", name=shown_name(caller.user)), caller.user))
        try:
            user: str | None = await frontend.menu(_("Which player are you?"), options=options)
        finally:
            self._terminal.hold_input()
        if user is None:
            raise Leave
        return user

    def _introduce(self, visitor: Visitor) -> None:
        """Before any full screen opens, so that it stays in the scrollback."""
        _, lines = self._words, []
        if self._terminal.term is None and not self._request.text:
            lines.append(_("There is no terminal, so this is text mode. For the full table, connect with: ssh -t"))
        if visitor.resume_line:
            lines += [_("You play as a guest. If you are cut off, this returns you to your game:"), visitor.resume_line]
        if self._request.command != "lobby":  # otherwise the lobby shows them
            lines += map(_, visitor.greetings())
        self._terminal.say("".join(f"{line}\n" for line in lines))

    async def _flow(self, visitor: Visitor) -> Flow:
        """A wrong code or game is refused here, in a plain line, and not inside a screen."""
        command, argument = self._request.command, self._request.argument
        if command == "watch" and argument:
            table = await visitor.watch(argument)
            self._resources.callback(table.close)
            return lambda frontend: play(frontend, table)
        if command == "watch":
            return lambda frontend: lobby_flows.show_wall(frontend, visitor)
        invitation = await visitor.look_up(argument) if command == "join" and not visitor.table else None

        async def flow(frontend: Frontend) -> None:
            first: Callable[[], Awaitable[object]] | None = None
            if invitation:
                first = partial(lobby_flows.join, frontend, visitor, invitation)
            elif command in ("play", "bot") and not visitor.table:
                first = visitor.seek if command == "play" else partial(visitor.play_bot, argument)
            await lobby_flows.visit(frontend, visitor, first)

        return flow
