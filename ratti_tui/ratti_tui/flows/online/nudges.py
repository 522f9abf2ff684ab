"""Calls a player when they are paired or challenged, when it is their turn, and when a host speaks."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from ratti_engine.record import PlayerKind

from ...ports.frontend import Frontend
from ...ports.lobby import Lobby
from ...ports.table import Table
from ...words.lobby import open_tables
from ...words.my_games import challenge_label
from ...words.names import GAME_TITLE
from ...words.tournaments import host_lines


@contextmanager
def nudging(frontend: Frontend, lobby: Lobby) -> Iterator[None]:
    nudger = _Nudger(frontend, lobby)
    stop = lobby.changed.listen(nudger.look)
    try:
        nudger.look()
        yield
    finally:
        stop()
        nudger.stop_following_table()


class _Nudger:
    """Watches the lobby for reasons to call the player. What is already so on arrival only goes in the title."""

    def __init__(self, frontend: Frontend, lobby: Lobby) -> None:
        self._frontend, self._lobby = frontend, lobby
        self._table: Table | None = None
        self.stop_following_table: Callable[[], None] = lambda: None
        self._follow(lobby.table)
        self._title, self._has_waited, self._was_my_move = "", False, self._is_my_move
        self._due, self._challenges = set(self._due_games()), {each.code for each in lobby.challenges.received}
        self._host_lines = host_lines(lobby.tournaments.mine)

    def _follow(self, table: Table | None) -> None:
        self.stop_following_table()
        is_against_a_person = table and all(player.kind is not PlayerKind.BOT for player in table.players)
        self._table = table if is_against_a_person else None
        self.stop_following_table = self._table.changed.listen(self._look_at_table) if self._table else lambda: None

    @property
    def _is_my_move(self) -> bool:
        """Whether the player must move in a live game. Games that wait are among `_due_games`."""
        return self._table is not None and not self._table.waits and self._table.may_move

    def _due_games(self) -> dict[str, str]:
        return {game.id: game.opponent for game in self._lobby.my_games if game.my_move and game.waits}

    def look(self) -> None:
        _, lobby, nudge = self._frontend.preferences.words, self._lobby, self._frontend.nudge
        due, received, calls = self._due_games(), lobby.challenges.received, []
        if lobby.table is not self._table:
            self._follow(lobby.table)
            self._was_my_move = self._is_my_move
            if self._table and self._is_news(self._table):
                calls.append(_("Your game against {name} has begun.", name=self._opponent(self._table)))
            self._has_waited = self._has_waited and not self._table
        calls += [_("Your move against {name}", name=due[game_id]) for game_id in due.keys() - self._due]
        calls += [challenge_label(_, each, lobby.me.name) for each in received if each.code not in self._challenges]
        self._due, self._challenges = set(due), {each.code for each in received}
        heard, self._host_lines = self._host_lines, host_lines(lobby.tournaments.mine)
        calls += [_(line) for line in self._host_lines if line not in heard]
        if calls:
            nudge(calls[0], ring=True)
        self._has_waited = self._has_waited or bool(open_tables(lobby))
        self._show_title()

    def _is_news(self, table: Table) -> bool:
        """Says whether a new table is worth a call. A game that waits is, only if the player sat waiting for it."""
        if table.waits:
            return self._has_waited and table.seat.time_control is None
        return not table.seat.counts

    def _look_at_table(self) -> None:
        """Nudges when the turn comes in a live game. It does not ring, since that bell is a setting of its own."""
        if self._table and self._is_my_move != self._was_my_move:
            self._was_my_move = self._is_my_move
            if self._was_my_move:
                _ = self._frontend.preferences.words
                self._frontend.nudge(_("Your move against {name}", name=self._opponent(self._table)), ring=False)
            self._show_title()

    @staticmethod
    def _opponent(table: Table) -> str:
        return table.players[1 - table.home].name

    def _show_title(self) -> None:
        _, title = self._frontend.preferences.words, GAME_TITLE
        if count := len(self._due) + int(self._was_my_move):
            title = _("({count}) Your move - {title}", count=count, title=title)
        elif self._challenges:
            title = _("({count}) Challenge - {title}", count=len(self._challenges), title=title)
        if title != self._title:
            self._title = title
            self._frontend.set_title(title)
