"""The forms for one row of a deck: some item cards, or some Life cards."""

from collections.abc import Callable, Sequence

from ratti_engine import Card, fields
from ratti_engine.cards import FULL_LIFE, Kind
from ratti_engine.deck import LONGEST_NAME, MOST_CARDS, MOST_LIFE_CARDS
from ratti_engine.deck_file import ItemRow, LifeRow

from ...i18n import N_, Translator
from ...ports.forms import Answers, Field, Form
from ...words.deck import KIND_NAMES

_FLIP_LIVES = range(FULL_LIFE - 1, 0, -1)
_ICONS = {str(card.icons): str(card.icons) for card in Card if card.kind is Kind.WEAPON}


def item_form(_: Translator, row: ItemRow | None, save: Callable[[ItemRow], None]) -> Form[None]:
    """Returns the form that changes a row of item cards or, without one, adds a row."""

    def describe(answers: Answers) -> Sequence[Field]:
        return [
            Field("kind", _("Kind"), {kind.value: _(name) for kind, name in KIND_NAMES.items()}),
            Field("icons", _("Icons"), {"0": _("no icons")} if answers["kind"] == Kind.CHEESE else _ICONS),
            _copies_field(_),
            Field("name", _("Name"), longest=LONGEST_NAME),
        ]

    def submit(answers: Answers) -> None:
        card = Card.of(Kind(answers["kind"]), int(answers["icons"]))
        save(ItemRow(card, _copies(_, answers, 0 if row else 1, MOST_CARDS), answers["name"]))

    card, copies, name = row or ItemRow(Card.W1, 1)
    answers = {"kind": card.kind.value, "icons": str(card.icons), "copies": str(copies), "name": name}
    title = _("Change a card") if row else _("Add a card")
    return Form(title, N_("Save"), answers, describe, submit, "copies" if row else "kind")


def life_form(_: Translator, row: LifeRow | None, save: Callable[[LifeRow], None]) -> Form[None]:
    """Returns the form that changes a row of Life cards or, without one, adds a row."""
    choices = {"no": _("no icon"), "yes": _("flip the Core")}
    lines = [*(Field(f"life{life}", _("Life {life}", life=life), choices) for life in _FLIP_LIVES), _copies_field(_)]

    def submit(answers: Answers) -> None:
        flips = tuple(life for life in _FLIP_LIVES if answers[f"life{life}"] == "yes")
        save(LifeRow(flips, _copies(_, answers, 0 if row else 1, MOST_LIFE_CARDS)))

    flips, copies = row or LifeRow((), 1)
    answers = {f"life{life}": "yes" if life in flips else "no" for life in _FLIP_LIVES} | {"copies": str(copies)}
    title = _("Change a card") if row else _("Add a card")
    return Form(title, N_("Save"), answers, lambda answers: lines, submit, "copies" if row else lines[0].key)


def _copies_field(_: Translator) -> Field:
    return Field("copies", _("Copies"), longest=10)  # room for a wrong number, so that it is refused and not cut


def _copies(_: Translator, answers: Answers, fewest: int, most: int) -> int:
    typed = answers["copies"]
    return fields.integer(int(typed) if typed.isdecimal() else typed, _("Copies"), fewest, most)
