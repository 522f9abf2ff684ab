"""A tournament as sentences."""

from collections.abc import Callable, Iterable

from ratti_values.tournaments import STAYING, Format, Stage

from ..ports.lobby import Lobby
from ..ports.tournaments import Followed
from ..settings import Preferences
from ..words import tournaments as words
from ..words.tournament_page import status_lines

SMALL_FIELD = 16  # in which everyone's games are worth hearing about


class Announcer:
    """Says what is new since it last spoke."""

    def __init__(
        self, say: Callable[[Iterable[str]], None], preferences: Preferences, lobby: Lobby, followed: Followed
    ) -> None:
        self._say, self._preferences, self._lobby, self._followed = say, preferences, lobby, followed
        self._said: list[str] = []

    def heading(self) -> str:
        _, tournament = self._preferences.words, self._followed.tournament
        return f"{words.title(_, tournament.plan.name, tournament.plan.format)}: {words.terms_line(_, tournament)}."

    def tell_player(self) -> None:
        _, tournament = self._preferences.words, self._followed.tournament
        own = [line for line, _pressing in status_lines(_, self._lobby, tournament)]
        self._tell([*self._news(with_games=len(tournament.standings) <= SMALL_FIELD), *own])

    def tell_room(self) -> None:
        host_line = words.host_line_label(self._preferences.words, self._followed.tournament)
        self._tell([*self._news(with_games=True), *filter(None, [host_line])])

    def _news(self, *, with_games: bool) -> list[str]:
        _, tournament = self._preferences.words, self._followed.tournament
        bouts = words.current_bouts(tournament) if with_games else ()
        if tournament.plan.format is Format.SLOW:  # all its games run at once, and a player's own are in My games
            bouts = tuple(bout for bout in bouts if bout.outcome)
        lines = [f"{words.bout_label(_, bout, with_life=False)}." for bout in bouts]
        if not self._is_about_to_change():
            lines.append(f"{words.progress_line(_, tournament, with_time=False)}.")
        if placed := words.podium(tournament):
            lines += [words.winner_line(_, placed), *words.standings_lines(_, tournament)[: len(placed)]]
        elif not tournament.ending:
            lines.append(_.plural("{count} player.", "{count} players.", len(tournament.standings)))
        return lines

    def _is_about_to_change(self) -> bool:
        """Whether its progress is out of date, or will be in a moment. A screen repaints, but what is said stays."""
        tournament, lobby = self._followed.tournament, self._lobby
        if tournament.stage is Stage.OPEN:
            return tournament.seconds_left == 0 and sum(each.attendance in STAYING for each in tournament.standings) > 1
        if tournament.ending or tournament.plan.format is not Format.SWISS or tournament.has_next_round:
            return False
        unfinished = {game.id for game in lobby.my_games}
        undecided = (bout for bout in tournament.bouts if not bout.outcome)
        return all(lobby.me.name in bout.names and bout.game_id not in unfinished for bout in undecided)

    def _tell(self, lines: list[str]) -> None:
        self._say(line for line in lines if line not in self._said)
        self._said = lines
