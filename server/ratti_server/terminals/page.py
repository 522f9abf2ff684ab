"""What a terminal in a browser has besides its bytes. `docs/web-page.md` lists the messages."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple, Protocol


@dataclass(frozen=True)
class Hello:
    """What a page says as it connects, apart from its command and its size."""

    touch: bool = False
    confirmed: bool = False  # the person has pressed the doorstep's button
    name: str = ""  # this and the next were typed on the doorstep
    code: str = ""


class Touch(NamedTuple):
    """A press of a button, or the new text of a field."""

    serial: int
    text: str | None = None
    submits: bool = False


class Page(Protocol):
    hello: Hello
    on_touch: Callable[[Touch], None] | None

    def tell(self, kind: str, **fields: object) -> None:
        """Sends the page a message, in order with the bytes."""
