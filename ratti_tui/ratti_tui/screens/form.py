"""A form in a dialog: a line for each field, and a button."""

from typing import ClassVar

from rich.cells import cell_len
from textual import events
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal
from textual.content import Content
from textual.message import Message
from textual.widget import Widget
from textual.widgets import Button, Input, Label, Static

from ratti_engine.errors import RattiError
from ratti_engine.text import NAME_WIDTH, clean

from ..i18n import N_
from ..ports.dialogs import Result
from ..ports.forms import Field, Form
from ..widgets.controls import Covered, TouchButton, TouchField, key_button
from ..widgets.figures import Portrait
from ..widgets.host import host_of
from ..widgets.key_hints import KeyHints
from ..widgets.text import inked
from .dialogs import Dialog, TextField


class Chooser(Static, Covered, can_focus=True):
    """One of a few choices, on one line. The side arrows, a click or a choice's first letter change it."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("left", "step(-1)", N_("change"), key_display="←"),
        Binding("right", "step(1)", N_("change"), key_display="→"),
        Binding("space", "step(1)", show=False),
    ]

    class Changed(Message):
        def __init__(self, key: str, answer: str) -> None:
            super().__init__()
            self.key, self.answer = key, answer

    def __init__(self, field: Field, answer: str) -> None:
        super().__init__(id=field.key)
        self.show(field, answer)

    def show(self, field: Field, answer: str) -> None:
        self._field, self._answer = field, answer
        self.update(inked([("◄ ", "accent")]) + Content(field.choices[answer]) + inked([(" ►", "accent")]))

    def _going_round(self) -> list[str]:
        """Lists the answers from the present one onwards."""
        answers = list(self._field.choices)
        here = answers.index(self._answer)
        return answers[here:] + answers[:here]

    def action_step(self, by: int) -> None:
        answers = self._going_round()
        self.post_message(self.Changed(self._field.key, answers[by % len(answers)]))

    def cover(self) -> TouchField:
        return TouchField(self._field.label, self._answer, self._fill, choices=tuple(self._field.choices.items()))

    def _fill(self, answer: str) -> None:
        if answer in self._field.choices:
            self.screen.set_focus(self, scroll_visible=False)
            self.post_message(self.Changed(self._field.key, answer))

    def on_click(self, click: events.Click) -> None:
        self.action_step(-1 if click.x < len(" ◄ ") else 1)

    def on_key(self, key: events.Key) -> None:
        for answer in self._going_round()[1:]:
            if self._field.choices[answer][:1].lower() == key.character:
                self.post_message(self.Changed(self._field.key, answer))
                return


class FormDialog(Dialog[Result]):
    """A dialog with a form. It is dismissed with whatever submitting that returns."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("up", "app.focus_previous", N_("choose"), key_display="↑", priority=True),
        Binding("down", "app.focus_next", N_("choose"), key_display="↓", priority=True),
        Binding("enter", "go_on", key_display=N_("Enter"), priority=True),
    ]
    VERTICAL_BREAKPOINTS = [(0, "-low"), (23, "-tall")]  # noqa: RUF012

    def __init__(self, form: Form[Result]) -> None:
        super().__init__(form.title, ())
        self._form, self._fault = form, Static(id="fault")
        self._button = Button(Content(host_of(self).look.words(form.button)), compact=True)

    def compose_body(self) -> ComposeResult:
        form = self._form
        if form.portraits:
            yield Horizontal(*(Portrait(form.answers[key]) for key in form.portraits), id="portraits")
        width = max(cell_len(field.label) for field in form.fields)
        for field in form.fields:
            with Horizontal(classes="field -apart" if field.starts_group else "field"):
                yield Label(Content(field.label).pad_right(width - cell_len(field.label)))
                if field.choices:
                    yield Chooser(field, form.answers[field.key])
                else:
                    typed = TextField(
                        form.answers[field.key], max_length=field.longest, compact=True, id=field.key, name=field.label
                    )
                    typed.placeholder = "_" * min(field.longest, NAME_WIDTH)  # or an empty field would not show
                    typed.cursor_blink = False  # each blink is a frame
                    yield typed
        yield self._fault
        yield Horizontal(self._button, id="submit")

    def key_hints(self) -> KeyHints:
        hints: KeyHints = KeyHints(
            lambda binding: self._what_enter_does() if binding.action == "go_on" else hints.description(binding)
        )
        return hints

    def buttons(self) -> list[TouchButton]:
        _ = host_of(self).look.words
        submit = TouchButton(_(self._form.button), self.on_button_pressed, "submit", "primary")
        return [key_button("escape", _("back")), submit]

    def _what_enter_does(self) -> str:
        _, stop = host_of(self).look.words, self._next_stop()
        if stop is None:
            return _(self._form.button).lower()
        return _("go to {button}", button=_(self._form.button)) if stop is self._button else _("next field")

    def _next_stop(self) -> Widget | None:
        """Returns the next field that is typed in, or else the button. From there or the last field there is none."""
        chain = self.focus_chain
        if self.focused is None or self.focused not in chain[:-2]:
            return None
        return next(each for each in chain[chain.index(self.focused) + 1 :] if isinstance(each, Input | Button))

    def on_mount(self) -> None:
        self.set_focus(self.get_widget_by_id(self._form.cursor) if self._form.cursor else self._button)

    def on_input_changed(self, message: Input.Changed) -> None:
        self._take(str(message.input.id), clean(message.value, message.input.max_length or 0))

    def on_chooser_changed(self, message: Chooser.Changed) -> None:
        self._take(message.key, message.answer)

    def _take(self, key: str, answer: str) -> None:
        form = self._form
        form.answer(key, answer)
        self._fault.update()
        for field in form.fields:
            if field.choices:
                self.get_widget_by_id(field.key, Chooser).show(field, form.answers[field.key])
        for portrait, rat in zip(self.query(Portrait), form.portraits, strict=True):
            portrait.show(form.answers[rat])

    def action_go_on(self) -> None:
        if stop := self._next_stop():
            self.set_focus(stop)
        else:
            self.on_button_pressed()

    def on_button_pressed(self) -> None:
        if not self.is_active:  # a second click may follow the one that closed it
            return
        try:
            self.action_answer(self._form.submit(self._form.answers))
        except RattiError as fault:
            self._fault.update(Content(host_of(self).look.words(fault)))
