"""A visit to a server."""

from collections.abc import Awaitable, Callable
from functools import partial

from ratti_values.terms import Terms

from ...i18n import N_
from ...ports.dialogs import Command, Option, Placement, attempt, unless
from ...ports.frontend import Frontend, ToTextMode
from ...ports.lobby import Lobby
from ...words.lobby import game_label, open_tables, overview_lines, status_lines
from ...words.tournaments import title
from ..ladder import pick_bot
from ..learning.puzzles import puzzles_in
from ..learning.tutorial import tutorial_command
from ..settings import last_commands
from ..table import play
from ..talk import talking
from . import challenges
from .account import manage_account
from .addresses import sharing_commands
from .guest import choose_name
from .my_games import show_my_games
from .news import NewsReader
from .nudges import nudging
from .profiles import find_player, show_leaderboard
from .tournament import GoTo, attend, go_to, on_offer, pick_tournament
from .wall import show_wall, watch_game


async def visit(
    frontend: Frontend,
    lobby: Lobby,
    first: Callable[[], Awaitable[object]] | None = None,
    tournament: str | None = None,
) -> None:
    """Runs `first`, then goes between the lobby, a tournament's page and tables. A new game interrupts any menu."""
    news = NewsReader(frontend, lobby)
    commands = LobbyCommands(frontend, lobby, news)

    def status() -> list[tuple[str, bool]]:
        return status_lines(frontend.preferences.words, lobby, news.lines())

    async def in_the_lobby() -> None:
        if news.overflow:
            await news.show_page()
        with news.following():
            command = await frontend.lobby(lobby, commands, status)
        await command.run()

    async def browse() -> None:
        nonlocal tournament
        try:
            with lobby.showing(), lobby.at("page", tournament) if tournament else lobby.at("lobby"):
                await attempt(frontend, attend(frontend, lobby, tournament) if tournament else in_the_lobby())
            tournament = None  # its page could not be opened
        except GoTo as wish:
            tournament = wish.code

    with nudging(frontend, lobby):
        try:
            if first:
                await unless(lobby.changed, lambda: lobby.table, attempt(frontend, first()))
            while True:
                if table := lobby.table:
                    tournament = table.tournament or tournament
                    await play(frontend, table)
                    if table.seat.counts:
                        frontend.preferences.update(newcomer=False)
                else:
                    await unless(lobby.changed, lambda: lobby.table, browse())
        except ToTextMode as wish:
            wish.tournament = tournament
            raise


async def offer_to_wait_again(frontend: Frontend, lobby: Lobby) -> None:
    """Asks first, since a phone may reconnect in a pocket, and a game left unplayed has a penalty."""
    _ = frontend.preferences.words
    lines = [_("You were cut off, so you are no longer waiting for an opponent.")]
    options = [Option(_("Wait again"), True), Option(_("Stop waiting"), False)]
    if await frontend.menu(_("Play a person"), lines, options):
        await lobby.seek()


class LobbyCommands:
    def __init__(self, frontend: Frontend, lobby: Lobby, news: NewsReader) -> None:
        self._frontend, self._lobby, self._news = frontend, lobby, news

    def __call__(self) -> list[Command]:
        return [*self._waiting_for_me(), *self._ways_to_play(), *self._others()]

    def _waiting_for_me(self) -> list[Command]:
        frontend, lobby = self._frontend, self._lobby
        _, commands = frontend.preferences.words, []
        if due := [game for game in lobby.my_games if game.my_move]:
            label = _.plural("My move in {count} game", "My move in {count} games", len(due))
            commands.append(Command(N_("next"), "k", label, partial(lobby.open_game, due[0].id), Placement.FIRST))
        if received := lobby.challenges.received:
            label = _.plural("Answer {count} challenge", "Answer {count} challenges", len(received))
            commands.append(
                Command(N_("answer"), "c", label, partial(challenges.answer_any, frontend, lobby), Placement.FIRST)
            )
        if count := self._news.overflow:
            commands.append(
                Command(N_("unread"), "v", _("More news: {count}", count=count), self._news.show_page, Placement.FIRST)
            )
        if mine := [each for each in lobby.tournaments.mine if each.is_live and each.attendance]:
            label = _("Back to {name}", name=title(_, mine[0].name, mine[0].format))
            commands.append(Command(N_("return"), "1", label, partial(go_to, mine[0].code), Placement.FIRST))
        if tables := open_tables(lobby):
            way = lobby.way_in(tables[-1].command)
            commands += sharing_commands(frontend, _("Your table"), way, "2", Placement.FIRST)
        if lobby.has_bot_game:
            commands.append(Command(N_("continue"), "g", _("Continue my bot game"), lobby.play_bot, Placement.FIRST))
        return commands

    def _ways_to_play(self) -> list[Command]:
        frontend, lobby = self._frontend, self._lobby
        _, offer = frontend.preferences.words, partial(challenges.offer_game, frontend, lobby)
        if lobby.waiting or open_tables(lobby):
            commands = [Command(N_("cancel"), "x", _("Stop waiting"), self._stop_waiting)]
        else:
            commands = [Command(N_("play"), "p", _("Play a person"), lobby.seek)]
        commands.append(Command(N_("bot"), "b", _("Play a bot"), self._bot))
        commands.append(puzzles_in(frontend, lobby).command())
        if posted := challenges.posted_by_others(lobby):
            label = _("Open challenges: {count}", count=len(posted))
            commands.append(Command(N_("posted"), "u", label, partial(challenges.pick_posted, frontend, lobby)))
        has_some = lobby.my_games or lobby.challenges.made
        if has_some or lobby.account:
            place = Placement.MENU if has_some else Placement.MORE
            commands.append(Command(N_("mine"), "y", _("My games"), partial(show_my_games, frontend, lobby), place))
        count = len(on_offer(lobby))
        label = _("Tournaments: {count}", count=count) if count else _("Tournaments")
        tournaments = Command(N_("tournaments"), "h", label, partial(pick_tournament, frontend, lobby))
        friends = [
            Command(N_("private"), "n", _("Open a private table"), partial(offer, Terms())),
            Command(N_("days"), "d", _("Start a slow game, over days"), partial(offer, challenges.SLOW_TERMS)),
            Command(N_("join"), "j", _("Join with a code"), partial(challenges.join_by_code, frontend, lobby)),
            Command(
                N_("challenge"), "c", _("Challenge someone"), partial(challenges.challenge_someone, frontend, lobby)
            ),
        ]
        if count:
            commands.append(tournaments)
        return [
            *commands,
            tutorial_command(frontend, lobby.me.name, lobby.play_bot),
            *_placed(Placement.FRIENDS, friends),
            *_placed(Placement.MORE, [] if count else [tournaments]),
        ]

    def _others(self) -> list[Command]:
        frontend, lobby = self._frontend, self._lobby
        _ = frontend.preferences.words
        more = [
            Command(N_("leaderboard"), "l", _("Leaderboard"), partial(show_leaderboard, frontend, lobby)),
            Command(N_("profile"), "e", _("Find a player"), partial(find_player, frontend, lobby)),
        ]
        mine = []
        if account := lobby.account:
            mine.append(Command(N_("account"), "a", _("My account"), partial(manage_account, frontend, lobby, account)))
        else:
            mine.append(Command(N_("name"), "a", _("Choose my name"), partial(choose_name, frontend, lobby)))
        return [
            Command(N_("watch"), "w", _("Watch a game"), self._watch),
            *_placed(Placement.MORE, more),
            *talking(frontend, lobby.chat, in_lobby=True),
            Command(N_("news"), "i", _("who is here"), self._who_is_here, Placement.HINTS),
            *last_commands(frontend, *_placed(Placement.MORE, mine), online=True),
        ]

    async def _stop_waiting(self) -> None:
        if self._lobby.waiting:
            await self._lobby.stop_seeking()
        for table in open_tables(self._lobby):
            await self._lobby.challenges.withdraw(table.code)

    async def _who_is_here(self) -> None:
        _ = self._frontend.preferences.words
        await self._frontend.menu(_("Lobby"), overview_lines(_, self._lobby))

    async def _bot(self) -> None:
        if chosen := await pick_bot(self._frontend, self._lobby.progress, self._lobby.deck):
            await self._lobby.play_bot(*chosen)

    async def _watch(self) -> None:
        _, lobby = self._frontend.preferences.words, self._lobby
        games = [game for game in await lobby.live_games() if game.watchable]
        options = [
            Option(_("Whatever is on"), ""),
            *(Option(f"{game_label(_, game)} [{game.id}]", game.id) for game in games),
        ]
        game_id = await self._frontend.menu(_("Watch a game"), options=options)
        if game_id:
            await watch_game(self._frontend, lobby, game_id)
        elif game_id is not None:
            await show_wall(self._frontend, lobby, from_lobby=True)


def _placed(place: Placement, commands: list[Command]) -> list[Command]:
    return [command._replace(place=place) for command in commands]
