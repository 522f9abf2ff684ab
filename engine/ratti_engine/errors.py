"""Errors that name their cause."""


class RattiError(Exception):
    """A cause kept as a template and its details, so that a screen can translate it.

    `code` is for programs, and does not change when the wording does.
    """

    code = "error"

    def __init__(self, template: str, /, *, code: str | None = None, **details: object) -> None:
        super().__init__(template)
        self.template = template
        self.details = details
        if code is not None:
            self.code = code

    def __str__(self) -> str:
        return self.template.format(**self.details)


class IllegalAction(RattiError, ValueError):
    """The rules do not allow this action now."""

    code = "illegal"


class MalformedAction(IllegalAction):
    """The text is not an action in any position."""

    code = "malformed"


class InvalidData(RattiError, ValueError):
    """A position, deck, record or settings file that cannot be read."""

    code = "invalid"


class Refusal(RattiError):
    """A request that was turned down. It changed nothing, unless it says that this is not known."""

    code = "refused"


def quoted(value: object) -> str:
    """Makes someone else's value short and inert enough to repeat in a message."""
    if isinstance(value, list | tuple | dict):
        return "{...}" if isinstance(value, dict) else "[...]"
    if isinstance(value, int) and value.bit_length() > 64:
        return "..."
    text = repr(value[:41] if isinstance(value, str) else value)
    return text if len(text) <= 40 else text[:37] + "..."
