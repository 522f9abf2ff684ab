"""A seat at a game of a tournament."""

from ratti_tui.i18n import Message, later
from ratti_tui.words import tournaments as words
from ratti_values.tournaments import Format

from ..live.services import OpenGame, OpenTournament, Services, Visitor
from .player_table import Owner, PlayerTable


class TournamentTable(PlayerTable):
    """A seat at a tournament's game. Missing the first move forfeits it, and its ending says how things stand."""

    _followed: OpenTournament | None = None
    _is_following = _may_rematch = False

    def __init__(
        self, services: Services, visitor: Visitor, owner: Owner, game: OpenGame, index: int, seen: int | None
    ) -> None:
        self.tournament = game.row.tournament
        super().__init__(services, visitor, owner, game, index, seen)
        for listed in visitor.affairs.tournaments:
            if listed.code == self.tournament:
                self.label = later("{text}", text=words.title(owner.words, listed.name, listed.format))

    @property
    def _format(self) -> Format | None:
        """The tournament's format, or None if it has ended."""
        code = self.game.row.tournament
        return next((listed.format for listed in self._visitor.affairs.tournaments if listed.code == code), None)

    def _cost_of_a_tie(self) -> tuple[list[str], list[str]]:
        _ = self._owner.words
        if self._format is Format.ARENA:
            lines = [_("In an arena, a tie agreed before turn 10 scores nothing.")]
        else:
            lines = [_("In the tournament you each get half a point.")] if self._format else []
        return lines, lines

    def _cost_of_a_void(self) -> list[str]:
        return [self._owner.words("In the tournament you lose it by forfeit, and are paused.")]

    def _look_again(self) -> None:
        if self.seat.is_over and not (self._is_following or self._visitor.caller.program):
            self._is_following = True
            self._services.start(self._follow_tournament(), self._visitor.meter)
        super()._look_again()

    async def _follow_tournament(self) -> None:
        assert self.game.row.tournament
        first = await self._services.load_tournament(self.game.row.tournament)
        if not self.closed:
            self._followed = self._resources.enter_context(self._services.follow_tournament(first, self._look_again))
            self._look_again()

    @property
    def forfeited_by(self) -> int | None:
        return self.game.row.forfeited_by

    def notices(self) -> list[Message]:
        if self.seat.is_over:
            return [*self._about_a_forfeit(), *self._about_the_tournament(), *self._about_the_rating()]
        if self._format is None:
            return [later("The tournament has ended, so this game no longer counts in it."), *super().notices()]
        return super().notices()

    def _about_a_forfeit(self) -> list[Message]:
        if self.forfeited_by is None:
            return []
        if self.forfeited_by == self.seat.index:
            return [later("In the tournament you have lost by forfeit, and are paused.")]
        return [later("In the tournament you have won by forfeit.")]

    def _about_the_tournament(self) -> list[Message]:
        if self._followed is None:
            return []
        _, tournament = self._owner.words, self._followed.tournament
        line = f"{words.progress_line(_, tournament, with_time=not self._visitor.row.text_mode)}."
        if placed := words.podium(tournament):
            line += f" {words.winner_line(_, placed)}"
        return [later("The tournament: {text}", text=line)]

    def _last_call(self, seconds: int) -> Message:
        return later("Move now! In under {count} seconds you forfeit the game.", count=seconds)

    def _last_call_for(self, name: str) -> Message:
        return later("Unless {name} moves soon, you win by forfeit.", name=name)


class SlowTournamentTable(TournamentTable):
    """A seat at a slow tournament's game. Nobody is paused there, and leaving leads back to where one came from."""

    def __init__(
        self, services: Services, visitor: Visitor, owner: Owner, game: OpenGame, index: int, seen: int | None
    ) -> None:
        super().__init__(services, visitor, owner, game, index, seen)
        self.tournament = None

    def _cost_of_a_void(self) -> list[str]:
        return [self._owner.words("In the tournament you lose it by forfeit.")]

    def _about_a_forfeit(self) -> list[Message]:
        if self.forfeited_by == self.seat.index:
            return [later("In the tournament you have lost by forfeit.")]
        return super()._about_a_forfeit()
