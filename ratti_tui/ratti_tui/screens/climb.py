"""The dialog in which a rung of the ladder is picked."""

from collections.abc import Sequence
from typing import Any, ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.content import Content
from textual.widgets import Static

from ..i18n import N_
from ..ports.dialogs import Climb, Option
from ..widgets.stairs import Stairs, StairsWidget
from .dialogs import Dialog, RulesDialog


class ClimbDialog(Dialog[Any]):
    """Shows the rats on their stairs. It is dismissed with the value of the option that was chosen."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("left", "point(-1)", N_("choose"), key_display="←"),
        Binding("right", "point(1)", N_("choose"), key_display="→"),
        Binding("enter", "play", N_("play"), key_display=N_("Enter")),
        Binding("l", "hotkey('l')", N_("length")),
        *(Binding(key, f"hotkey({key!r})", show=False) for key in "12345678"),
        Binding("down,shift+tab", "point(-1)", show=False),
        Binding("up,tab", "point(1)", show=False),
        Binding("home", "point(-8)", show=False),
        Binding("end", "point(8)", show=False),
        Binding("space", "play", show=False),
        Binding("q", "answer", show=False),
        Binding("question_mark", "rules", show=False),
    ]

    def __init__(
        self, title: str, lines: Sequence[str], options: Sequence[Option[Any]], selected: int, climb: Climb
    ) -> None:
        super().__init__(title, lines)
        self._lines, self._options, self._rungs, self._pointed = lines, options, climb.rungs, selected

    def compose_body(self) -> ComposeResult:
        yield StairsWidget(Stairs(self._rungs, self._pointed))
        yield Static(Content("\n".join(self._lines)))

    def action_point(self, steps: int) -> None:
        self._pointed = max(0, min(len(self._rungs) - 1, self._pointed + steps))
        self.query_one(StairsWidget).show(Stairs(self._rungs, self._pointed))

    def action_play(self) -> None:
        self.action_answer(self._options[self._pointed].value)

    def action_hotkey(self, key: str) -> None:
        self.action_answer(next(option.value for option in self._options if option.key == key))

    def action_rules(self) -> None:
        self.app.push_screen(RulesDialog())

    def on_stairs_widget_picked(self, message: StairsWidget.Picked) -> None:
        """Points at the rat that was clicked, and plays it on a second click."""
        if message.index == self._pointed:
            self.action_play()
        else:
            self.action_point(message.index - self._pointed)
