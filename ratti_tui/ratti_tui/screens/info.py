"""The panel that tells all about a table, with a tab for each subject."""

from collections.abc import Callable
from enum import StrEnum
from functools import partial
from typing import ClassVar

from rich.highlighter import Highlighter
from rich.style import Style
from rich.text import Text
from textual import events
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.content import Content
from textual.widgets import Log, Tab, Tabs

from ..art.canvas import Span, wrap
from ..i18n import N_
from ..ports.table import Table
from ..widgets.controls import Bar, TouchButton, key_button
from ..widgets.host import host_of
from ..widgets.table.commentary import log_rows
from ..widgets.table.selection import Selection
from ..words import board, ending, previews, story
from ..words.names import short_names
from .dialogs import Dialog, RulesDialog


class Subject(StrEnum):
    """A tab of the panel. Its value is its label."""

    PREVIEW = N_("Preview")
    ROBOTS = N_("Robots")
    CARDS = N_("Cards")
    LOG = N_("Log")
    DETAILS = N_("Details")


class _RowStyles(Highlighter):
    """Gives each row of a `Log` its style, since a `Log` takes only plain text."""

    def __init__(self, styles: dict[str, Style]) -> None:
        self._styles = styles

    def highlight(self, text: Text) -> None:
        text.stylize(self._styles.get(text.plain, ""))


class _Page(Log):
    """The text under the tabs. It renders only the rows in view, and a game's log may have thousands."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("up", "scroll_up", N_("more"), key_display="↑"),
        Binding("down", "scroll_down", N_("more"), key_display="↓"),
    ]

    def __init__(self, on_new_width: Callable[[], None]) -> None:
        super().__init__(highlight=True, auto_scroll=False)
        self._on_new_width = on_new_width
        self.room = 0

    def on_resize(self, event: events.Resize) -> None:
        if (room := max(20, event.size.width - 2)) != self.room:
            self.room = room
            self._on_new_width()

    def show(self, rows: list[Span]) -> None:
        look = host_of(self).look
        self.highlighter = _RowStyles({text: look.style(ink) for text, ink in rows})
        self.clear().write_lines([text or " " for text, _ink in rows]).scroll_home(animate=False)


class InfoDialog(Dialog[None]):
    """The panel. Each tab is worked out when it is opened, so it tells of the game as it is then."""

    AUTO_FOCUS = "Log"
    DEFAULT_CSS = """
    InfoDialog {
        Tabs { height: 1; margin: 0 1 1 0; }
        Underline { display: none; }
        Tab, Tab:ansi { color: $ink-text; text-style: none; }
        Tab.-active, Tab.-active:ansi { color: $ink-accent; text-style: bold reverse; }
        Log { max-height: 70vh; }
    }
    """
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("left", "turn(-1)", N_("tab"), key_display="←", priority=True),
        Binding("right", "turn(1)", N_("tab"), key_display="→", priority=True),
        Binding("shift+tab", "turn(-1)", show=False),
        Binding("tab", "turn(1)", show=False),
        Binding("enter,space,i,q", "answer", show=False),
        Binding("question_mark", "rules", show=False),
    ]

    def __init__(self, table: Table, selection: Selection, subject: Subject) -> None:
        _ = host_of(self).look.words
        super().__init__(_("About this game"), (), wide=True)
        self.subject, self._table, self._selection = subject, table, selection
        self._tabs = Tabs(*(Tab(Content(_(each)), id=each.name) for each in Subject), active=subject.name)
        self._tabs.can_focus = False  # the page keeps the focus, to scroll
        self._page = _Page(self._fill)

    def compose_body(self) -> ComposeResult:
        yield from (self._tabs, self._page)

    def bar(self) -> Bar:
        _ = host_of(self).look.words
        tabs = [
            TouchButton(_(each), partial(self._open, each), each, "chosen" if each is self.subject else "plain")
            for each in Subject
        ]
        return [tabs[:-1], [tabs[-1], *self.paging_buttons(), key_button("escape", _("back"))]]

    def _open(self, subject: Subject) -> None:
        self._tabs.active = subject.name

    def action_turn(self, by: int) -> None:
        subjects = list(Subject)
        self._open(subjects[(subjects.index(Subject[self._tabs.active]) + by) % len(subjects)])

    def action_rules(self) -> None:
        self.app.push_screen(RulesDialog())

    def on_tabs_tab_activated(self) -> None:
        if (subject := Subject[self._tabs.active]) is not self.subject:
            self.subject = subject
            self._fill()

    def _fill(self) -> None:
        self.run_worker(self._show_subject, exclusive=True)  # type: ignore[arg-type]  # Textual's hint is too narrow

    async def _show_subject(self) -> None:
        _, room = host_of(self).look.words, self._page.room
        if self.subject is Subject.LOG and (lines := await story.whole_log(_, self._table)):
            self._page.show(
                [(f"{turn:>3} {row}", ink) for line in lines for turn, row, ink in log_rows(line, room - 4)]
            )
        else:
            self._page.show([(row, "text") for line in self._lines() for row in wrap(line, room)])

    def _lines(self) -> list[str]:
        _, table = host_of(self).look.words, self._table
        view, names = table.step().view, short_names(_, table.players)
        match self.subject:
            case Subject.PREVIEW if table.may_move:
                return previews.in_full(_, names, table.deck, view, self._selection.considered(view), table.you)
            case Subject.PREVIEW:
                return [_("There is no move to preview now.")]
            case Subject.ROBOTS:
                return board.board_lines(_, table)
            case Subject.CARDS:
                return board.discard_lines(_, table)
            case Subject.LOG:
                return [_("Nothing has happened yet.")]
            case Subject.DETAILS:
                return ending.detail_lines(_, table)
