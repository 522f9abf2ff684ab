"""The part that every table shares, played or watched: two robots, their life, the log and the animation."""

import math
import time
from collections.abc import Iterable
from typing import Any

from textual.geometry import Region

from ratti_engine import View
from ratti_engine import events as ev
from ratti_engine.deck_file import standard_deck
from ratti_engine.session import Step
from ratti_engine.signal import Signal

from ..flows.replay import ReplayTable
from ..ports.table import Feature, Remark, Table
from ..settings import Preferences
from ..widgets.bars import Heading, HeadingBar, Life, LifeTrack
from ..widgets.panel import Panel
from ..widgets.prose import Log, LogPanel, Prose
from ..widgets.table import scene
from ..widgets.table.duel import Duel, DuelPanel
from ..widgets.table.playback import Playback
from ..widgets.table.robot import RobotPanel, Wheel
from ..words import story
from ..words.names import marked, short_names
from .stage import Areas, Stage

LOG_STEPS = 14
FINE_CLOCK_SECONDS = 120  # above this a clock shows minutes, and so repaints once a minute


def slot_height(width: int, rows: int) -> int:
    """The tallest slots that keep their shape, given the room for both robots."""
    return max(3, min(rows // 3, width // 17, 12))


def board_width(width: int, slot_rows: int) -> int:
    return min(width, max(80, slot_rows * 22))


class BoardScreen(Stage):
    def __init__(self, preferences: Preferences, table: Table, panels: Iterable[Panel[Any]], *signals: Signal) -> None:
        self.table = table
        self.playback = Playback(table)
        self.heading, self.duel, self.log_panel = HeadingBar(), DuelPanel(), LogPanel()
        self.lives, self.robots = (LifeTrack(), LifeTrack()), (RobotPanel(), RobotPanel())
        own: list[Panel[Any]] = [self.heading, *self.lives, *self.robots, self.duel, self.log_panel]
        super().__init__(preferences, [*own, *panels], table.changed, *signals)
        self._told: dict[int, list[story.Line]] = {}
        self._told_in: object = None

    def board_areas(self, left: int, top: int, width: int, slot_rows: int) -> Areas:
        """Two rows, and then three of slots."""
        robot = (width - max(8, width // 8)) // 2
        height, half = 3 * slot_rows, width // 2
        return {
            self.heading: Region(left, top, width, 1),
            self.lives[0]: Region(left, top + 1, half, 1),
            self.lives[1]: Region(left + half, top + 1, width - half, 1),
            self.robots[0]: Region(left, top + 2, robot, height),
            self.duel: Region(left + robot, top + 2, width - 2 * robot, height),
            self.robots[1]: Region(left + width - robot, top + 2, robot, height),
        }

    def advance(self) -> Step:
        """Move the animation on, and set the alarm for whatever changes next by itself."""
        now = time.perf_counter()
        self.playback.advance(now, self.preferences.pace, self.ratti.detail())
        step = self.table.step(self.playback.position)
        if self.playback.frame:
            self.redraw_in(self.playback.frame_ends - now)
        elif step.clock and step.clock.running is not None and not isinstance(self.table, ReplayTable):
            left = step.clock.remaining(step.clock.running, self.table.seat.now()) / 1000
            coarse = min((left - 30) % 60, left - FINE_CLOCK_SECONDS)
            self.redraw_in((coarse if coarse > 0 else left % 1) + 0.01 if left else None)
        return step

    def draw_board(self, step: Step, *, mine: bool = False, marks: scene.Marks = (), cursor: int | None = None) -> View:
        """Returns the view that is showing. The marks and the cursor go on the robot of whoever must act."""
        _, table, frame = self.look.words, self.table, self.playback.frame
        view = frame.view if frame else step.view
        names = short_names(_, table.players)
        self._draw_heading(view, names, mine)
        event = frame.event if frame else None
        for side, seat in enumerate((table.home, 1 - table.home)):
            robot, player, acting = view.robots[seat], table.players[seat], view.to_act == seat
            life = Life(
                names[seat],
                marked(_, names[seat], player.kind),
                robot.life,
                robot.flips,
                robot.hand_size,
                self._clock_text(step, seat),
                acting,
                isinstance(event, ev.Hit) and event.seat == seat,
                side == 1,
            )
            self.show(self.lives[side], life)
            wheel = Wheel(
                robot.slots,
                robot.spin,
                player.rat,
                scene.mood(view, frame, seat),
                side == 1,
                scene.card_names(_, table.deck),
                frame.progress if frame and isinstance(event, ev.Rotated) and event.seat == seat else 0,
                isinstance(event, ev.Flipped) and event.seat == seat,
                marks if marks and acting else scene.event_marks(_, frame, step.events, seat),
                cursor if acting else None,
                mine and acting and bool(marks),
            )
            self.show(self.robots[side], wheel)
        if frame:
            self.show(self.duel, scene.duel_in_motion(_, frame, table.home))
        else:
            looking_ahead = self.preferences.settings.previews and not view.is_over and view.cheese is None
            self.show(self.duel, scene.duel_at_rest(_, view, table.home) if looking_ahead else Duel())
        return view

    def draw_log(self, pinned: Iterable[str], remarks: Iterable[Remark] = (), advice: Prose | None = None) -> None:
        _, position, frame = self.look.words, self.playback.position, self.playback.frame
        known = self._told if (_, self.table.players) == self._told_in else {}
        whole = range(max(1, position - LOG_STEPS), position + (frame is None))
        self._told = {index: known.get(index) or story.step_lines(_, self.table, index) for index in whole}
        self._told_in = (_, self.table.players)
        latest = story.step_lines(_, self.table, position, frame.events_told) if frame else []
        said = [
            (min(remark.after_step, position), story.Line(None, story.remark_text(_, remark), "good"))
            for remark in remarks
        ]
        told = [(index, line) for index, lines in (*self._told.items(), (position, latest)) for line in lines]
        lines = tuple(line for _index, line in sorted(told + said, key=lambda entry: entry[0]))
        self.show(self.log_panel, Log(lines, tuple(pinned), advice))

    def _draw_heading(self, view: View, names: story.Names, mine: bool) -> None:
        _, table = self.look.words, self.table
        if self.playback.frame:
            status = (_("any key skips"), "muted")
        elif table.pause and Feature.HOT_SEAT not in table.features:
            status = (_("well done"), "good")
        else:
            status = (story.whose_move(_, names, view, mine), "accent" if mine else "text")
        about = [_("deck: {name}", name=table.deck.name)] * (table.deck != standard_deck())
        about += [_("rated")] * table.seat.rated + ([_(table.label)] if table.label else [])
        counts = _("pile {pile} · discards {discards}", pile=view.pile_size, discards=len(view.discard))
        left = ((_("Turn {turn}", turn=view.turn_number), "bright"), (" · ", "frame"), status)
        self.show(self.heading, Heading(left, (*about, counts), "x"))

    def _clock_text(self, step: Step, seat: int) -> str:
        if step.clock is None:
            return ""
        now = step.clock.since if isinstance(self.table, ReplayTable) else self.table.seat.now()
        seconds = step.clock.remaining(seat, now) / 1000
        if seconds > FINE_CLOCK_SECONDS:
            return f"{round(seconds / 60)}m"
        return "{}:{:02}".format(*divmod(math.ceil(seconds), 60))
