"""The protocol's requests and news about tournaments."""

from collections.abc import Callable, Mapping
from typing import Any

from ratti_tui.i18n import Message, later
from ratti_values.tournaments import STAYING, Attendance, Tournament

from ..club import codes
from ..protocol import as_json, requests
from .lobby import ServedLobby

Send = Callable[[str, Mapping[str, Any]], None]


class ProgramTournaments:
    def __init__(self, lobby: ServedLobby, send: Send) -> None:
        self._lobby, self._tournaments, self._send = lobby, lobby.tournaments, send
        self._listed = {each.code for each in lobby.tournaments.mine}
        self._slow_games = self._in_slow_tournaments()
        self._host_lines: set[tuple[str, int]] = set()

    def knows(self, code: str) -> bool:
        """Whether `withdraw` means a tournament, rather than a challenge."""
        return any(each.code == codes.as_typed(code) for each in self._tournaments.mine)

    async def obey(self, request: requests.TournamentRequest) -> None:
        shown = await self._do(request)
        way = self._lobby.way_in(shown.command)
        self._send("tournament", {**as_json.tournament(shown), **as_json.way_in(way)})

    async def _do(self, request: requests.TournamentRequest) -> Tournament:
        tournaments = self._tournaments
        match request:
            case requests.HostTournament(plan):
                return await tournaments.host(plan)
            case requests.Standings(code):
                return await tournaments.read(code)
            case requests.SendLine(code, text):
                return await tournaments.send_line(code, text)
            case requests.Remove(code, name):
                return await tournaments.remove(code, name)
            case requests.Correct(code, game_id, result):
                return await tournaments.correct(code, game_id, result)
            case requests.AtTournament(deed, code):
                return await tournaments.do(deed, code)

    def _in_slow_tournaments(self) -> dict[str, str]:
        """Returns the code of the tournament for each such game, by its id."""
        return {game.id: game.tournament for game in self._lobby.my_games if game.tournament and game.waits}

    async def send_news(self) -> None:
        """Tells of new slow games, and of tournaments that have finished.

        One also drops off a player's list if they withdraw before it starts.
        """
        known, self._slow_games = self._slow_games, self._in_slow_tournaments()
        for game_id, code in self._slow_games.items():
            if game_id not in known:
                self._send("tournament_game", {"code": code, "game": game_id})
        listed = {each.code for each in self._tournaments.mine}
        dropped, self._listed = self._listed - listed, listed
        for code in dropped:
            if await self._tournaments.is_over(code):
                self._send("tournament_over", {"code": code})

    def send_host_lines(self) -> None:
        standing = {(each.code, each.host_line_at): each for each in self._tournaments.mine if each.host_line}
        for key, listed in standing.items():
            if key not in self._host_lines and listed.attendance in STAYING:
                self._send("host_line", {"code": listed.code, "text": listed.host_line})
        self._host_lines = {key for key, listed in standing.items() if listed.attendance in STAYING}

    def warnings(self) -> dict[str, Message]:
        if any(each.attendance is Attendance.PAUSED for each in self._tournaments.mine):
            return {"paused": later("You are paused in a tournament. Enter it again to be paired.")}
        return {}
