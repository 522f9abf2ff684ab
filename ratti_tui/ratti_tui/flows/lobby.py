"""A visit to a server."""

from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial

from ratti_engine.errors import Refusal
from ratti_engine.record import PlayerKind, TimeControl
from ratti_values.lobby import Person
from ratti_values.terms import DEFAULT_CLOCK, Invitation, Terms

from ..i18n import N_
from ..ports.frontend import Command, Frontend, Leave, Option, Place, attempt, unless, yes_or_no
from ..ports.lobby import Lobby
from ..words.lobby import game_label, news_lines, person_label, terms_lines
from ..words.names import clock_label
from .account import manage_account, show_leaderboard
from .settings import core_label, edit_settings, pick_level, pick_my_core
from .table import play, talk, tutorial_command

CLOCKS = (DEFAULT_CLOCK, TimeControl(5 * 60, 5), TimeControl(2 * 60, 2), TimeControl(60 * 60, 30), None)


async def visit(frontend: Frontend, lobby: Lobby, first: Callable[[], Awaitable[object]] | None = None) -> None:
    """Do `first`, then go between the lobby and the tables. A seat, once given, interrupts any menu."""
    commands = LobbyCommands(frontend, lobby)

    async def browse() -> None:
        command = await frontend.lobby(lobby, commands)
        await attempt(frontend, command.run())

    if first:
        await unless(lobby.changed, lambda: lobby.table, attempt(frontend, first()))
    while True:
        if table := lobby.table:
            await play(frontend, table)
            if table.seat.counts:
                frontend.preferences.update(newcomer=False)
        else:
            await unless(lobby.changed, lambda: lobby.table, browse())


async def show_wall(frontend: Frontend, lobby: Lobby) -> None:
    """Follow one table after another, until the viewer leaves."""

    async def showing() -> bool:
        await frontend.wall(lobby, table)
        return True

    while True:
        table, overview = None, lobby.overview
        with suppress(Refusal):  # the store is down: a wall waits, with nobody there to read a complaint
            table = await lobby.featured()
        if table is None:
            left = await unless(lobby.changed, partial(_has_news, lobby, overview), showing())
        else:
            try:
                left = await unless(table.changed, partial(getattr, table, "closed"), showing())
            finally:
                table.close()
        if left:
            return


def _has_news(lobby: Lobby, known: object) -> bool:
    return lobby.overview is not known and any(game.watchable for game in lobby.overview.games)


async def join(frontend: Frontend, lobby: Lobby, invitation: Invitation) -> None:
    """The terms come first. A private game is rated only if both players want that."""
    _, terms = frontend.preferences.words, invitation.terms
    title = _("{name}'s table", name=invitation.host)
    options = [Option(_("Join the game"), False, "y", N_("yes"))] if frontend.interactive else []
    if terms.rated:
        title = _("{name} would like a rated game", name=invitation.host)
        options = yes_or_no(_("Yes, rated"), _("No, unrated"))
    rated = await frontend.menu(title, terms_lines(_, terms), options)
    if rated is not None or not options:
        await lobby.join(invitation.code, rated=bool(rated))


class LobbyCommands:
    def __init__(self, frontend: Frontend, lobby: Lobby) -> None:
        self._frontend = frontend
        self._lobby = lobby

    def __call__(self) -> list[Command]:
        frontend, lobby = self._frontend, self._lobby
        _, settings = frontend.preferences.words, frontend.preferences.settings
        commands: list[Command] = []
        if lobby.challenges:
            answer = partial(self._answer, lobby.challenges[0])
            commands.append(Command(N_("answer"), _("Answer the challenge"), answer, Place.FIRST))
        if lobby.waiting or lobby.invitation:
            commands.append(Command(N_("cancel"), _("Stop waiting"), lobby.withdraw))
        else:
            commands.append(Command(N_("play"), _("Play a person"), lobby.seek))
        commands.append(Command(N_("bot"), _("Play a bot"), self._bot))
        if lobby.kept_game:
            commands.append(Command(N_("continue"), _("Continue my bot game"), lobby.resume_bot, Place.FIRST))
        commands += [
            tutorial_command(frontend, lobby.me.name),
            Command(N_("private"), _("Open a private table"), self._invite, Place.FRIENDS),
            Command(N_("join"), _("Join with a code"), self._join, Place.FRIENDS),
        ]
        if not lobby.challenges:
            commands.append(Command(N_("challenge"), _("Challenge someone"), self._challenge, Place.FRIENDS))
        commands.append(Command(N_("watch"), _("Watch a game"), self._watch))
        leaderboard = partial(show_leaderboard, frontend, lobby)
        commands.append(Command(N_("leaderboard"), _("Leaderboard"), leaderboard, Place.MORE))
        if lobby.chat:
            commands.append(Command(N_("talk"), _("talk"), partial(talk, frontend, lobby.chat), Place.HINTS))
        commands.append(Command(N_("rat"), core_label(_, settings.rat), partial(pick_my_core, frontend), Place.MORE))
        if lobby.account:
            account = partial(manage_account, frontend, lobby, lobby.account)
            commands.append(Command(N_("account"), _("My games and account"), account, Place.MORE))
        return [
            *commands,
            Command(N_("settings"), _("Settings"), partial(edit_settings, frontend, hot_seat=False), Place.MORE),
            Command(N_("news"), _("who is here"), self._news, Place.HINTS),
            Command(N_("rules"), _("help"), frontend.rules, Place.HINTS),
            Command(N_("quit"), _("quit"), leave, Place.HINTS),
        ]

    async def _news(self) -> None:
        _ = self._frontend.preferences.words
        await self._frontend.menu(_("Lobby"), news_lines(_, self._lobby))

    async def _bot(self) -> None:
        if level := await pick_level(self._frontend):
            await self._lobby.play_bot(level)

    async def _invite(self, person: Person | None = None) -> None:
        _, terms = self._frontend.preferences.words, Terms()
        chosen: str | None = "open"
        while chosen:
            options = [
                Option(_("Challenge {name}", name=person.name) if person else _("Open the table"), "open"),
                Option(_("Clock: {value}", value=clock_label(_, terms.clock)), "clock"),
                Option(_("Others may watch") if terms.watchable else _("Nobody may watch"), "watch"),
            ]
            if self._lobby.account:
                options.append(Option(_("Rated, if they agree") if terms.rated else _("Unrated"), "rated"))
            selected = [option.value for option in options].index(chosen)
            chosen = await self._frontend.menu(_("Your table"), options=options, selected=selected)
            if chosen == "open":
                await self._lobby.invite(terms, person)
                return
            if chosen == "clock":
                clocks = [clock for clock in CLOCKS if clock or not terms.rated]
                terms = replace(terms, clock=clocks[(clocks.index(terms.clock) + 1) % len(clocks)])
            elif chosen == "watch":
                terms = replace(terms, watchable=not terms.watchable)
            elif chosen == "rated":
                terms = replace(terms, rated=not terms.rated, clock=terms.clock or DEFAULT_CLOCK)

    async def _join(self) -> None:
        _ = self._frontend.preferences.words
        if typed := await self._frontend.ask(_("Join with a code"), _("The table's code"), longest=120):
            code = typed.split()[-1]  # people paste the whole line that they were sent
            await join(self._frontend, self._lobby, await self._lobby.look_up(code))

    async def _challenge(self) -> None:
        _, lobby = self._frontend.preferences.words, self._lobby
        free = [one for one in lobby.overview.people if one.activity in ("lobby", "waiting")]
        free = [one for one in free if one.name != lobby.me.name and one.kind is not PlayerKind.PROGRAM]
        options = [Option(person_label(_, person), person) for person in free]
        lines = [] if free else [_("Nobody else is in the lobby.")]
        if person := await self._frontend.menu(_("Challenge someone"), lines, options):
            await self._invite(person)

    async def _answer(self, challenge: Invitation) -> None:
        _ = self._frontend.preferences.words
        options = yes_or_no(_("Accept"), _("Decline"))
        answer = await self._frontend.menu(
            _("{name} challenges you", name=challenge.host), terms_lines(_, challenge.terms), options
        )
        if answer:
            await self._lobby.join(challenge.code, rated=challenge.terms.rated)
        elif answer is False:
            await self._lobby.decline(challenge.code)

    async def _watch(self) -> None:
        _, lobby = self._frontend.preferences.words, self._lobby
        options = [Option(_("Whatever is on"), "")]
        options += [
            Option(f"{game_label(_, game)} [{game.id}]", game.id) for game in lobby.overview.games if game.watchable
        ]
        game_id = await self._frontend.menu(_("Watch a game"), options=options)
        if game_id:
            await play(self._frontend, await lobby.watch(game_id))
        elif game_id is not None:
            with lobby.watching():
                await show_wall(self._frontend, lobby)


async def leave() -> None:
    raise Leave
