"""A form: several answers that are given together, and checked together."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Generic

from .dialogs import Result

Answers = Mapping[str, str]  # by the key of each field


@dataclass(frozen=True, slots=True)
class Field:
    """One line of a form. It offers choices, or else takes typed text."""

    key: str
    label: str
    choices: Mapping[str, str] = field(default_factory=dict)  # each answer, with its label
    longest: int = 0  # cells of typed text
    starts_group: bool = False


@dataclass
class Form(Generic[Result]):
    """The questions of a form, and the answers so far."""

    title: str
    button: str  # untranslated, and one word, since text mode reads it too
    answers: dict[str, str]
    describe: Callable[[Answers], Sequence[Field]]  # the choices may depend on the answers, but not the keys
    submit: Callable[[Answers], Result]  # if it raises a `RattiError`, the form shows that and stays open
    cursor: str = ""  # the key of the field to start on; without one, the button
    portraits: tuple[str, ...] = ()  # the keys of fields whose answer is a rat

    @property
    def fields(self) -> Sequence[Field]:
        return self.describe(self.answers)

    def answer(self, key: str, text: str) -> None:
        """Takes one answer. Any other that it rules out becomes the first choice that is left."""
        self.answers[key] = text
        for each in self.fields:
            if each.choices and self.answers[each.key] not in each.choices:
                self.answers[each.key] = next(iter(each.choices))

    def shown(self, field: Field) -> str:
        return field.choices.get(answer := self.answers[field.key], answer)
