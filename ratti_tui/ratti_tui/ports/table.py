"""What the screens and text mode know of a game in front of them, wherever it runs."""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple, Protocol

from ratti_engine import Action, Deck
from ratti_engine.bots.thinker import Thinker, ThreadThinker
from ratti_engine.events import Reason
from ratti_engine.record import Player
from ratti_engine.series import Series
from ratti_engine.session import Seat, Step
from ratti_engine.signal import Signal

from ..i18n import N_, Message
from .dialogs import Command, Commands, Dialogs

PHRASES = {
    "hello": N_("Hello!"),
    "luck": N_("Good luck!"),
    "nice": N_("Nice move!"),
    "oops": N_("Oops!"),
    "chain": N_("What a chain!"),
    "thanks": N_("Thank you!"),
    "gg": N_("Good game!"),
    "game": N_("Anyone for a game?"),
    "in": N_("Count me in!"),
    "moment": N_("Back in a moment."),
    "bye": N_("Bye, everyone!"),
}
TABLE_PHRASES = ("hello", "luck", "nice", "oops", "chain", "thanks", "gg")
LOBBY_PHRASES = ("hello", "game", "in", "luck", "moment", "thanks", "bye")


@dataclass(frozen=True, slots=True)
class Remark:
    speaker: str
    text: str  # a key of PHRASES, unless it was typed
    typed: bool
    after_step: int = 0


class Chat(Protocol):
    muted: bool

    @property
    def free(self) -> bool:
        """Whether typed text is allowed, beside the stock phrases."""

    @property
    def remarks(self) -> list[Remark]:
        """The latest remarks, the oldest first."""

    async def say(self, text: str, *, typed: bool) -> None: ...


@dataclass(frozen=True, slots=True)
class Pause:
    """Something to acknowledge before play goes on."""

    text: Message
    button: Message
    proceed: Callable[[], None]
    heading: Message | None = None  # in place of whose move it is


class Hint(NamedTuple):
    action: Action
    wins_in: int | None = None  # turns, by force


class RunScore(NamedTuple):
    """The score of a run of rematches: the wins of each seat, and the ties."""

    first: int = 0
    second: int = 0
    ties: int = 0


class Table:
    """A seat, and whatever surrounds the game there. Each kind of table is a subclass of this plain one."""

    thinker: Thinker = ThreadThinker()
    chat: Chat | None = None
    label: Message | None = None  # what sort of game this is
    suggestion: Action | None = None  # a move to point out
    unseen_steps = 0  # since the player last looked, as they sit down
    played_out = range(0)  # the latest steps, if nobody chose them: each is shown in its turn, however many they are
    wanted_rat: str | None = None
    earlier_score = RunScore()
    series: Series | None = None  # as it stood before this game
    tournament: str | None = None  # its code, which only its players are told
    shown_steps: int | None = None  # how far a wall's animation has got, if it has one
    rung: str | None = None  # the opponent's, in a game that counts on the ladder
    waits = False  # the game waits for a player who is away, against a person
    may_wait_for_ever = False  # for a bot's move, since the bot is not one of ours
    plays_both_sides = False
    has_figures = True  # its ending sums the game up
    reads_out_position = False  # in text mode, at the start
    is_recording = False  # no clock runs, and each step shows the mover's hand
    is_lesson = False  # it gets one line of preview at most
    allows_previews = True  # not where one would give away a move that the player has to find
    is_demonstration = False  # the player only follows moves that are pointed out, so a win is not celebrated
    is_trial = False  # it lies over a real table, and nothing that is tried here is played

    def __init__(self, seat: Seat) -> None:
        self.seat = seat
        self.changed = Signal()
        self.closed = False
        self.successor: Table | None = None  # the rematch
        self._hint: tuple[Step, Hint] | None = None
        self._stop_listening = seat.changed.listen(self.game_changed)

    @property
    def players(self) -> tuple[Player, Player]:
        return self.seat.players

    @property
    def deck(self) -> Deck:
        return self.seat.deck

    @property
    def home(self) -> int:
        """The seat that is drawn on the left, or on an upright board below."""
        return self.seat.index or 0

    @property
    def you(self) -> int | None:
        """The seat that sentences call "you". There is none for a watcher, or where two share the screen."""
        return None if self.plays_both_sides or self.is_recording else self.seat.index

    @property
    def length(self) -> int:
        """The number of the latest step."""
        return self.seat.length

    @property
    def watchers(self) -> int:
        return 0

    @property
    def hint(self) -> Hint | None:
        """The hint that was given for the decision now showing, if any."""
        return self._hint[1] if self._hint and self.may_move and self._hint[0] == self.step() else None

    async def show_hint(self, hint: Hint) -> None:
        if self.rung:
            await self.seat.note_hint()
        self._hint = self.step(), hint
        self.changed.fire()

    @property
    def score(self) -> RunScore:
        view, (first, second, ties) = self.step().view, self.earlier_score
        is_a_tie = view.winner is None and view.reason not in (None, Reason.VOID)
        return RunScore(first + int(view.winner == 0), second + int(view.winner == 1), ties + int(is_a_tie))

    def continue_run(self, earlier: "Table") -> None:
        """Takes over the score of the game that this is a rematch of, with the seats swapped."""
        first, second, ties = earlier.score
        self.earlier_score = RunScore(second, first, ties)

    @property
    def forfeited_by(self) -> int | None:
        """The seat that lost a void game in its tournament."""
        return None

    @property
    def pause(self) -> Pause | None:
        return None

    @property
    def may_move(self) -> bool:
        return self.seat.must_act and self.pause is None

    @property
    def may_take_back(self) -> bool:
        return self.seat.may_take_back

    def step(self, index: int = -1) -> Step:
        return self.seat.step(index)

    def host_lines(self) -> list[Message]:
        """Returns what the hosts of the player's tournaments have just said to everyone."""
        return []

    def notices(self) -> list[Message]:
        """Returns what the player should know now, the most important first."""
        return []

    def commands(self, frontend: "TableFrontend") -> list[Command]:
        """Returns what this kind of table offers now. `sit` adds what every table has, such as the log and leaving."""
        return []

    def game_changed(self) -> None:
        self.changed.fire()

    async def move(self, action: Action, seq: int) -> None:
        await self.seat.move(action, seq)

    async def rest(self) -> None:
        """Waits between the parts of a long job, so that it holds up nobody else."""
        await asyncio.sleep(0)

    async def take_back(self) -> None:
        await self.seat.take_back()

    async def leave(self, frontend: "TableFrontend") -> None:
        """Closes the table at the player's wish. One where that costs something asks first."""
        self.close()

    def close(self) -> None:
        """Gets up from the table. It is safe to call twice."""
        self.closed = True
        self._stop_listening()
        self.changed.fire()


class TableFrontend(Dialogs, Protocol):
    """The part of a frontend that a table's commands use: dialogs, and another table over this one."""

    async def sit(self, table: Table, commands: Commands) -> None:
        """Shows a table to play at or watch, and runs the commands that the player picks, until cancelled."""
