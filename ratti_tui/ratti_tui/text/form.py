"""A form as sentences: its lines are read out, and changed one at a time."""

from ratti_engine.errors import RattiError, Refusal, quoted
from ratti_engine.text import clean

from ..ports.dialogs import Dialogs, Option, Result
from ..ports.forms import Field, Form
from .commands import find_option, means
from .prompt import Prompt


async def fill_in(prompt: Prompt, dialogs: Dialogs, form: Form[Result]) -> Result | None:
    """Reads lines until the form is submitted. A line is a field's number or label, perhaps with the answer."""
    _ = prompt.preferences.words
    how = _(
        "To change a line, type its number, alone or with the answer. Then type {word}, or back.",
        word=_(form.button).lower(),
    )

    def tell_all() -> None:
        lines = (f"{number}: {_line(form, field, prompt)}" for number, field in enumerate(form.fields, 1))
        prompt.say([f"{form.title}.", *lines, how])

    tell_all()
    while not prompt.backs_out(line := await prompt.read()):
        try:
            if means(line, form.button):
                return form.submit(form.answers)
            if prompt.asks_again(line):
                tell_all()
            elif found := _field_and_rest(form, line):
                field, typed = found
                if (answer := await _answer(dialogs, form, field, typed)) is not None:
                    form.answer(field.key, answer)
                prompt.say([_line(form, field, prompt)])
            elif line:
                prompt.say([how])
        except RattiError as fault:
            prompt.say([_(fault)])
    return None


def _line(form: Form[Result], field: Field, prompt: Prompt) -> str:
    _ = prompt.preferences.words
    return f"{field.label}: {form.shown(field) or _('nothing')}."


def _field_and_rest(form: Form[Result], line: str) -> tuple[Field, str] | None:
    line = " ".join(line.split())
    for number, field in enumerate(form.fields, 1):
        for start in (str(number), field.label.lower()):
            if f"{line.lower()} ".startswith(f"{start} "):
                return field, line[len(start) :].strip()
    return None


async def _answer(dialogs: Dialogs, form: Form[Result], field: Field, typed: str) -> str | None:
    """Returns the answer that was typed, or else asks for it. Some words of a choice are enough."""
    if not field.choices:
        if typed:
            return "" if typed == "-" else clean(typed, field.longest)
        return await dialogs.ask(form.title, field.label, form.answers[field.key], field.longest)
    options = [Option(label, answer) for answer, label in field.choices.items()]
    if not typed:
        return await dialogs.menu(field.label, options=options)
    if option := find_option(typed, options):
        return option.value
    wanted = f" {typed.lower()}"
    for matches in (str.startswith, str.__contains__):
        if len(found := [each.value for each in options if matches(f" {each.label.lower()}", wanted)]) == 1:
            return found[0]
    raise Refusal(
        "{text} does not pick one of these: {choices}.", text=quoted(typed), choices="; ".join(field.choices.values())
    )
