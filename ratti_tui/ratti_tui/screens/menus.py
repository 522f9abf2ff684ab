"""Screens that are mostly a menu, and the title screen, which is one."""

from collections.abc import Sequence
from functools import partial

from textual import on
from textual.app import ComposeResult
from textual.containers import Center
from textual.widget import Widget

from ratti_engine.signal import Signal

from ..i18n import N_
from ..ports.dialogs import Commands, Placement
from ..widgets.figures import Logo
from ..widgets.lists import Menu, MenuItem
from ..widgets.text import NoticeLines
from .base import CommandScreen, Key, key_in_menus

_GROUPS = {Placement.FRIENDS: ("f", N_("Play a friend…")), Placement.MORE: ("m", N_("More…"))}
BOX_ROWS = 4  # the fewest in which a list with a border is of use


class MenuScreen(CommandScreen):
    """A screen with a menu of commands, some of them in groups. Every command's key works from here."""

    AUTO_FOCUS = "Menu"

    def __init__(self, commands: Commands, *signals: Signal) -> None:
        super().__init__(commands, *signals)
        self.menu, self.notices = Menu(), NoticeLines()
        self.boxes: Sequence[Widget] = ()  # the lists that share the menu's container, with the most useful first

    def on_mount(self) -> None:
        self.screen_layout_refresh_signal.subscribe(self, self._drop_boxes, immediate=True)

    def _drop_boxes(self, _screen: object) -> None:
        """Hides the lists for which an upright window has no room under the menu."""
        if self.is_upright and isinstance(container := self.menu.parent, Widget):
            room = (container.size.height - self.menu.outer_size.height) // BOX_ROWS
            for rank, box in enumerate(self.boxes):
                box.set_class(rank >= room, "-crowded-out")

    def draw(self) -> None:
        items: dict[str, MenuItem] = {}
        for command in sorted(
            self.commands.values(), key=lambda each: (each.place is not Placement.FIRST, each.place is Placement.MORE)
        ):
            if command.place in _GROUPS:
                key, label = _GROUPS[command.place]
                items[command.place.name] = MenuItem(key, self.words(label), command.place.name)
            elif command.place is not Placement.HINTS:
                items[command.word] = MenuItem(key_in_menus(command), command.label, command.word)
        self.menu.show(list(items.values()))

    def offer_keys(self) -> list[Key]:
        groups = {command.place for command in self.commands.values()} & _GROUPS.keys()
        return super().offer_keys() + [Key(_GROUPS[each][0], "", partial(self._open_group, each)) for each in groups]

    @on(Menu.OptionSelected, "Menu")
    def run_entry(self, message: Menu.OptionSelected) -> None:
        """Runs the entry, whose id is a command's word or a group's name."""
        name = str(message.option_id)
        if name in Placement.__members__:
            self._open_group(Placement[name])
        else:
            self.run_command(name)

    def _open_group(self, group: Placement) -> None:
        members = [command for command in self.commands.values() if command.place is group]
        self.open_menu(self.words(_GROUPS[group][1]).rstrip(".…"), members)


class HomeScreen(MenuScreen):
    warnings: Sequence[str] = ()

    def compose(self) -> ComposeResult:
        yield Logo()
        yield Center(self.menu)
        yield self.notices
        yield self.hints

    def draw(self) -> None:
        super().draw()
        self.notices.show([(warning, "danger") for warning in self.warnings])
