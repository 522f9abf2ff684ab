"""Where a student is in a game: at one of its moments, and perhaps some moves into a variation from there."""

from collections.abc import Sequence
from itertools import count

from ratti_engine.actions import Action
from ratti_engine.coach.moments import Moment
from ratti_engine.errors import Refusal

MOST_TRIED = 500


class StudyLine:
    def __init__(self, played: Sequence[Moment]) -> None:
        self.played = played
        self.at = 0  # the number of the game's moment
        self.tried: tuple[Moment, ...] = ()
        self.is_untouched = True  # the student has only just arrived
        self._seqs = count(played[-1].seq + 1)  # so that no two positions pass for the same

    @property
    def last(self) -> int:
        return len(self.played) - 1

    @property
    def length(self) -> int:
        return self.at + len(self.tried)

    @property
    def now(self) -> Moment:
        return self.moment(self.length)

    def moment(self, number: int) -> Moment:
        return self.played[number] if number <= self.at else self.tried[number - self.at - 1]

    def seek(self, number: int) -> None:
        """Goes to a moment of the game. A number past either end is that end."""
        self.at, self.tried, self.is_untouched = max(0, min(self.last, number)), (), False

    def try_move(self, action: Action) -> None:
        if len(self.tried) >= MOST_TRIED:
            raise Refusal("The board holds {count} moves of your own. Go back first.", count=MOST_TRIED)
        self.tried += (self.now.after(action)._replace(seq=next(self._seqs)),)
