"""What two players agree on before a game."""

from dataclasses import dataclass

from ratti_engine.record import TimeControl

DEFAULT_CLOCK = TimeControl(15 * 60, 10)


@dataclass(frozen=True, slots=True)
class Terms:
    clock: TimeControl | None = DEFAULT_CLOCK
    rated: bool = False
    watchable: bool = True


@dataclass(frozen=True, slots=True)
class Invitation:
    """A private table or, when it is meant for one person, a challenge."""

    code: str
    host: str
    terms: Terms
    challenged: str | None = None
