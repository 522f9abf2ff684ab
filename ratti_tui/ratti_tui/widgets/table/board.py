"""The board of one table: two robots, their life and the animation. A screen may hold one or several."""

import math
import time
from collections.abc import Iterable

from textual.containers import Grid
from textual.message import Message

from ratti_engine import View
from ratti_engine import events as ev
from ratti_engine.session import Step

from ...art.shape import FEWEST_UPRIGHT_ROWS, Facing
from ...ports.table import Remark, Table
from ...words import story
from ...words.names import marked, short_names
from ..host import host_of
from . import scene
from .commentary import Story
from .duel import Duel, DuelWidget
from .life import Hearts, Life, LifeStrip, Lives, strip_rows
from .playback import Playback
from .robot import RobotWidget, Wheel

LOG_STEPS = 14
FEWEST_ROWS_UPRIGHT = 2 * (FEWEST_UPRIGHT_ROWS + 1) + 1  # two robots with their life, and the gap
FINE_CLOCK_SECONDS = 120  # above this a clock shows minutes, and so repaints once a minute
MINUTE_CLOCK_SECONDS = 3 * 3600


class Board(Grid):
    """The two robots under their life points. It draws them as large as its room allows, from 60x10 up.

    On an upright screen they stand one above the other, with the player's own below, in any room from 40x17 up.

    Its screen calls `advance` and `show` whenever the table changes, after `Resized`, and after `changes_in` seconds.
    """

    BLANK = True  # its children cover it

    class Resized(Message):
        pass

    def __init__(self, table: Table, *, to_the_second: bool = False) -> None:
        self.lives, self.robots, self.duel = LifeStrip(), (RobotWidget(), RobotWidget()), DuelWidget()
        super().__init__(self.lives, self.robots[0], self.duel, self.robots[1])
        self._host = host_of(self)
        self._near_life: LifeStrip | None = None  # only an upright board has this second strip
        self._fine_seconds = MINUTE_CLOCK_SECONDS if to_the_second else FINE_CLOCK_SECONDS
        self.set_table(table)

    def set_table(self, table: Table) -> None:
        self.table, self.playback = table, Playback(table)
        self.changes_in: float | None = None  # seconds from the last `advance` to the next frame or tick of a clock
        self._told: dict[int, list[story.Line]] = {}
        self._told_in: object = None
        self._near_seat: int | None = None

    @property
    def is_upright(self) -> bool:
        return self.is_attached and self.screen.has_class("-upright")

    async def on_mount(self) -> None:
        if self.is_upright:  # a board that joins a wall does not always get a first `Resize`
            await self.on_resize()

    async def on_resize(self) -> None:
        if self.is_upright and self._near_life is None:
            self._near_life = LifeStrip(id="near-life")
            await self.mount(self._near_life)
        self.post_message(self.Resized())

    def advance(self) -> Step:
        """Moves the animation on, and returns the step to show."""
        now, self.changes_in = time.perf_counter(), None
        self.playback.advance(now, self._host.preferences.pace, self._host.detail())
        step = self.table.step(self.playback.position)
        if self.playback.frame:
            self.changes_in = self.playback.frame_ends - now
        elif step.clock and step.clock.running is not None and not self.table.is_recording:
            left = step.clock.remaining(step.clock.running, self.table.seat.now()) / 1000
            coarse = min((left - 30) % 60, left - self._fine_seconds)
            self.changes_in = (coarse if coarse > 0 else left % 1) + 0.01 if left else None
        return step

    def show(self, step: Step, *, mine: bool = False, marks: scene.Marks = (), cursor: int | None = None) -> View:
        """Draws the board, and returns the view shown. The marks and cursor go on the robot of whoever must act."""
        _, table, frame = self._host.look.words, self.table, self.playback.frame
        view = frame.view if frame else step.view
        names = short_names(_, table.players)
        event, lives = frame.event if frame else None, []
        upright = self.is_upright
        near = self._seat_by_the_hand(step.view) if upright else table.home
        far, duel = 1 - near, self._duel_now(view, near, upright)
        places = ((far, Facing.DOWN), (near, Facing.UP)) if upright else ((near, Facing.RIGHT), (far, Facing.LEFT))
        for side, (seat, facing) in enumerate(places):
            robot, player, acting = view.robots[seat], table.players[seat], view.to_act == seat
            hearts = Hearts(robot.life, robot.flips, isinstance(event, ev.Hit) and event.seat == seat)
            marked_name, clock = marked(_, names[seat], player.kind), self.clock_text(step, seat)
            lives.append(Life(names[seat], marked_name, hearts, robot.hand_size, clock, acting))
            wheel = Wheel(
                robot.slots,
                robot.spin,
                player.rat,
                scene.mood(view, frame, seat),
                facing,
                scene.card_names(_, table.deck),
                frame.progress if frame and isinstance(event, ev.Rotated) and event.seat == seat else 0,
                isinstance(event, ev.Flipped) and event.seat == seat,
                marks if marks and acting else scene.event_marks(_, frame, step.events, seat),
                cursor if acting else None,
                mine and acting and bool(marks),
                scene.breaking(frame, seat),
                table.is_trial,
                numbered=not (marks and acting and view.cheese is not None),
                hearts=hearts if strip_rows(self.size) == 1 and not upright else None,
                shot=scene.shot_over(duel, seat == near),
            )
            self.robots[side].show(wheel)
        self.lives.show(lives[0] if upright else Lives(lives[0], lives[1], self._banner(view, names, mine)))
        if self._near_life:
            self._near_life.show(lives[1])
        self.duel.show(duel)
        return view

    def _seat_by_the_hand(self, view: View) -> int:
        """Returns whose robot is below. Two at one screen take turns there, but never while something moves."""
        if view.seat is not None and not (self.table.is_recording or self.playback.busy):
            self._near_seat = view.seat
        return self.table.home if self._near_seat is None else self._near_seat

    def _duel_now(self, view: View, near: int, upright: bool) -> Duel:
        _, table, frame = self._host.look.words, self.table, self.playback.frame
        if frame:
            links = story.attacks_so_far(table, self.playback.position, frame.events_told)
            return scene.duel_in_motion(_, frame, near, links, upright)
        with_previews = self._host.preferences.settings.previews and table.allows_previews
        if with_previews and not view.is_over and view.cheese is None:
            return scene.duel_at_rest(_, view, near, upright)
        return Duel(upright=upright)

    def story_so_far(self, remarks: Iterable[Remark] = ()) -> Story:
        _, position, frame = self._host.look.words, self.playback.position, self.playback.frame
        known = self._told if (_, self.table.players) == self._told_in else {}
        whole = range(max(1, position - LOG_STEPS), position + (frame is None))
        self._told = {index: known.get(index) or story.step_lines(_, self.table, index) for index in whole}
        self._told_in = (_, self.table.players)
        latest = story.step_lines(_, self.table, position, frame.events_told) if frame else []
        said = [
            (min(remark.after_step, position), story.Line(None, story.remark_text(_, remark), story.TALK_INK))
            for remark in remarks
        ]
        told = [(index, line) for index, lines in (*self._told.items(), (position, latest)) for line in lines]
        lines = tuple(line for _index, line in sorted(told + said, key=lambda entry: entry[0]))
        return Story(lines, is_moving=frame is not None, is_over=self.table.step(position).view.is_over)

    def _banner(self, view: View, names: story.Names, mine: bool) -> str:
        if view.to_act is None or self.playback.frame or self.table.pause:
            return ""
        return self._host.look.words("your move") if mine and not self.table.plays_both_sides else names[view.to_act]

    def clock_text(self, step: Step, seat: int) -> str:
        if step.clock is None:
            return ""
        now = step.clock.since if self.table.is_recording else self.table.seat.now()
        seconds = step.clock.remaining(seat, now) / 1000
        if seconds > MINUTE_CLOCK_SECONDS:
            days, hours = divmod(int(seconds) // 3600, 24)
            return self._host.look.words("{days}d{hours}h", days=days, hours=hours) if days else f"{hours}h"
        if seconds > self._fine_seconds:
            return f"{round(seconds / 60)}m"
        return "{}:{:02}".format(*divmod(math.ceil(seconds), 60))
