"""Finding a tournament, and its page, where a player is between games."""

from functools import partial

from ratti_values.tournaments import STAYING, Attendance, Deed, Format, Listed, Plan, Stage, Tournament

from ...i18n import N_
from ...ports.dialogs import Command, Option, Placement, attempt, yes_or_no
from ...ports.frontend import Frontend
from ...ports.lobby import Lobby
from ...ports.tournaments import Followed
from ...words import tournaments as words
from ..learning.puzzles import puzzles_in
from ..study.opening import study_record
from .addresses import sharing_commands
from .hosting import SetUp, manage
from .wall import show_tournament_wall, watch_game

MOST_GAMES_LISTED = 200


class GoTo(Exception):
    """Is raised to close all open menus and go to a tournament's page or, without a code, to the lobby."""

    def __init__(self, code: str | None) -> None:
        self.code = code


async def go_to(code: str | None) -> None:
    raise GoTo(code)


def on_offer(lobby: Lobby) -> list[Listed]:
    """Lists the player's own tournaments, and then the public ones."""
    mine = {each.code: each for each in lobby.tournaments.mine}
    return [*mine.values(), *(each for each in lobby.overview.tournaments if each.code not in mine)]


async def pick_tournament(frontend: Frontend, lobby: Lobby) -> None:
    _ = frontend.preferences.words
    options = [Option(words.listed_label(_, each), each.code) for each in on_offer(lobby)]
    options.append(Option(_("Host a tournament"), "host", "h", N_("host")))
    options.append(Option(_("Past tournaments"), "past", "p", N_("past")))
    slow = Option(_("Host a slow tournament, over weeks"), "weeks", "w", N_("weeks"))
    options.insert(-1 if frontend.visual else len(options), slow)  # scripts may answer by number
    code = await frontend.menu(_("Tournaments"), options=options)
    if code in ("host", "weeks"):
        hosted = await SetUp(frontend, lobby, Plan() if code == "host" else Plan.slow()).run()
        code = hosted.code if hosted else None
    elif code == "past":
        zone = lobby.overview.club.time_zone
        options = [Option(words.listed_label(_, each, zone), each.code) for each in await lobby.tournaments.past()]
        code = await frontend.menu(_("Past tournaments"), [] if options else [_("There has been none yet.")], options)
    if code:
        raise GoTo(code)


async def come_in(frontend: Frontend, lobby: Lobby, tournament: Tournament) -> None:
    """Enters a player who has typed a tournament's line. It asks first if the games are rated."""
    _, plan = frontend.preferences.words, tournament.plan
    if not tournament.takes_entries:
        return
    is_rated_entry = plan.rated and lobby.account and not tournament.place_of(lobby.me.name)
    if is_rated_entry and frontend.interactive:
        lines, answers = [words.terms_line(_, tournament)], yes_or_no(_("Yes, enter"), _("No, only look"))
        if not await frontend.menu(_("Enter this rated tournament?"), lines, answers):
            return
    if frontend.interactive and (namesake := await _absent_namesake(lobby, tournament)):
        lines = [_("If that is you, quit and use the resume line that you were given. It keeps your points.")]
        answers = yes_or_no(_("Yes, as a new player"), _("No, only look"))
        if not await frontend.menu(_("{name} has already entered. Enter too?", name=namesake), lines, answers):
            return
    await lobby.tournaments.do(Deed.ENTER, tournament.code)
    if is_rated_entry and not frontend.interactive:  # a question would take a script's next line for its answer
        await frontend.menu(_("You have entered a rated tournament"), [_("To get out of it, type withdraw.")])


async def _absent_namesake(lobby: Lobby, tournament: Tournament) -> str | None:
    """Finds an absent entrant who may be this guest, cut off and now typing the line on the wall again."""
    stem, mark, _suffix = lobby.me.name.rpartition("#")
    alike = [place.name for place in tournament.standings if mark and place.name.startswith(stem + mark)]
    here = await lobby.who_is_here(alike)
    return next((name for name in alike if name not in here), None)


async def attend(frontend: Frontend, lobby: Lobby, code: str) -> None:
    """Shows a tournament's page and runs its commands, until `GoTo` is raised."""
    async with lobby.tournaments.following(code) as followed:
        commands = _PageCommands(frontend, lobby, followed)
        while True:
            await attempt(frontend, (await frontend.tournament(lobby, followed, commands)).run())


class _PageCommands:
    def __init__(self, frontend: Frontend, lobby: Lobby, followed: Followed) -> None:
        self._frontend, self._lobby, self._followed = frontend, lobby, followed

    def __call__(self) -> list[Command]:
        frontend, lobby, tournament = self._frontend, self._lobby, self._followed.tournament
        _, code, commands = frontend.preferences.words, tournament.code, []
        place, is_host = tournament.place_of(lobby.me.name), tournament.host == lobby.me.name
        attendance = Attendance.REMOVED if tournament.ending else place.attendance if place else None
        if due := [game for game in lobby.my_games if game.my_move and game.waits and game.tournament == code]:
            label = _.plural("My move in {count} game", "My move in {count} games", len(due))
            commands.append(Command(N_("next"), "k", label, partial(lobby.open_game, due[0].id), Placement.FIRST))
        if tournament.takes_entries and attendance in (None, Attendance.PAUSED, Attendance.WITHDRAWN):
            label = _("Come back in") if attendance else _("Enter, and play")
            commands.append(
                Command(N_("enter"), "e", label, partial(lobby.tournaments.do, Deed.ENTER, code), Placement.FIRST)
            )
        commands.append(Command(N_("standings"), "l", _("Standings in full"), self._standings))
        if is_host and tournament.stage is Stage.OPEN:
            commands.append(
                Command(N_("start"), "s", _("Start it now"), partial(lobby.tournaments.do, Deed.START, code))
            )
        if tournament.stage is Stage.OPEN:
            commands += sharing_commands(frontend, _("To enter"), lobby.way_in(tournament.command), "c", Placement.MENU)
        if is_host and tournament.has_next_round and tournament.is_between_games:
            start_round = partial(lobby.tournaments.do, Deed.START_ROUND, code)
            commands.append(Command(N_("start"), "s", _("Start the next round now"), start_round))
        if tournament.bouts:
            label = _("Watch, or replay a game") if tournament.running else _("Replay a game")
            commands.append(Command(N_("watch"), "w", label, self._games))
        commands.append(puzzles_in(frontend, lobby).command())
        if (
            attendance is Attendance.IN
            and tournament.stage is Stage.RUNNING
            and tournament.plan.format is not Format.SLOW
        ):
            commands.append(
                Command(N_("pause"), "p", _("Take a break"), partial(lobby.tournaments.do, Deed.PAUSE, code))
            )
        if attendance in STAYING:
            commands.append(Command(N_("withdraw"), "x", _("Withdraw"), self._withdraw))
        if is_host:
            commands.append(Command(N_("host"), "h", _("As its host…"), partial(manage, frontend, lobby, tournament)))
        wall = partial(show_tournament_wall, frontend, lobby, code, from_lobby=True)
        return [
            *commands,
            Command(N_("wall"), "b", _("its wall"), wall, Placement.HINTS),
            Command(N_("rules"), "?", _("help"), frontend.rules, Placement.HINTS),
            Command(N_("leave"), "q escape", _("lobby"), partial(go_to, None), Placement.HINTS),
        ]

    async def _standings(self) -> None:
        _, tournament = self._frontend.preferences.words, self._followed.tournament
        lines = [f"{words.terms_line(_, tournament)}.", f"{words.progress_line(_, tournament)}.", ""]
        await self._frontend.menu(_("Standings"), lines + words.standings_lines(_, tournament))

    async def _games(self) -> None:
        frontend, lobby, tournament = self._frontend, self._lobby, self._followed.tournament
        _ = frontend.preferences.words
        ended = [bout for bout in reversed(tournament.bouts) if bout.game_id and bout.outcome]
        mine_first = sorted(tournament.running, key=lambda bout: lobby.me.name not in bout.names)
        listed = [*mine_first, *ended][:MOST_GAMES_LISTED]
        bout = await frontend.menu(
            _("Games"), options=[Option(words.past_bout_label(_, each), each) for each in listed]
        )
        if bout and bout.game_id and bout.outcome:
            await study_record(frontend, lobby.thinker, await lobby.record(bout.game_id), lobby.me.name)
        elif bout and bout.game_id and lobby.me.name in bout.names:
            await lobby.open_game(bout.game_id)
        elif bout and bout.game_id:
            await watch_game(frontend, lobby, bout.game_id)

    async def _withdraw(self) -> None:
        _, tournament = self._frontend.preferences.words, self._followed.tournament
        lines = [_("You keep your points, and can come back in.")]
        if not tournament.takes_entries:
            lines = [_("You keep your points, but resign your unfinished games and cannot come back in.")]
        if await self._frontend.confirm(_("Withdraw from the tournament?"), lines, _("Yes, withdraw"), _("No")):
            await self._lobby.tournaments.do(Deed.WITHDRAW, tournament.code)
