"""The input that a touch screen has besides keys and the mouse."""

from textual import events


class Touched(events.InputEvent):
    """A control was pressed, or a field was given a text. Pressing a field submits it."""

    def __init__(self, serial: int, text: str | None = None) -> None:
        super().__init__()
        self.serial, self.text = serial, text
