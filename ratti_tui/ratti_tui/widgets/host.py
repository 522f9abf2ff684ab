"""What widgets and screens may ask of the app that they are in."""

from collections.abc import Callable
from enum import IntEnum
from typing import Protocol, cast

from textual.dom import DOMNode
from textual.driver import Driver

from ..art.look import Look
from ..settings import Preferences


class Detail(IntEnum):
    NONE = 0
    LINKS = 1  # one picture for each link of a chain
    FULL = 2


class HostApp(Protocol):
    preferences: Preferences
    look: Look
    input_time: float  # when the latest key or click was made, which may be long before it was acted on

    @property
    def direct_output(self) -> Driver | None:
        """The driver to which pictures may write their changed rows, if any. See `direct_paint`."""

    def detail(self) -> Detail:
        """Says how much animation there is time for."""

    def schedule(self, work: Callable[[], None], *, urgent: bool) -> None:
        """Runs `work` soon, in the app. Any task may call this, another connection's too."""


def host_of(node: DOMNode) -> HostApp:
    return cast(HostApp, node.app)
