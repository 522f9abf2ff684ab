"""Reads a deck from the TOML that a person typed, and writes such a file."""

import json
import re
import tomllib
from collections.abc import Iterator
from functools import cache
from importlib.resources import files
from pathlib import Path
from typing import Any, NamedTuple

from . import fields
from .cards import Card, Kind
from .deck import LONGEST_NAME, MOST_CARDS, MOST_LIFE_CARDS, MOST_ROWS, Deck, read_flips, read_name
from .errors import InvalidData, quoted
from .text import clean

VERSION = 1
MOST_BYTES = 64_000
_KINDS = {
    **dict.fromkeys(("weapon", "weapons", "arma", "armi"), Kind.WEAPON),
    **dict.fromkeys(("shield", "shields", "scudo", "scudi"), Kind.SHIELD),
    **dict.fromkeys(("cheese", "formaggio", "formaggi"), Kind.CHEESE),
}


class ItemRow(NamedTuple):
    card: Card
    copies: int
    name: str = ""


class LifeRow(NamedTuple):
    flips: tuple[int, ...]
    copies: int


class DeckSheet(NamedTuple):
    """A deck row by row, as its file lists it. Equal cards may have a row for each of their names."""

    name: str
    items: tuple[ItemRow, ...]
    life: tuple[LifeRow, ...]

    def deck(self) -> Deck:
        """Returns the deck, in which equal cards show the first of their names. Raises `InvalidData` if unplayable."""
        names = [(row.card, row.name) for row in sorted(self.items, key=lambda row: not row.copies)]
        named = {(card, name) for card, name in names if name}
        shown = named & dict(reversed(names)).items()  # a first row without a name keeps the standard one
        return Deck(
            self.name,
            tuple(sorted(row.card for row in self.items for _copy in range(row.copies))),
            tuple(sorted(row.flips for row in self.life for _copy in range(row.copies))),
            tuple(sorted(shown)),
            tuple(sorted(named - shown)),
        )

    def as_toml(self) -> str:
        lines = [f"version = {VERSION}", f"name = {_string(self.name)}", "", "cards = ["]
        for card, copies, name in self.items:
            icons, named = f", icons = {card.icons}" if card.icons else "", f", name = {_string(name)}" if name else ""
            lines.append(f'    {{ kind = "{card.kind}"{icons}, copies = {copies}{named} }},')
        lines += ["]", "", "life = ["]
        lines += [f"    {{ flips = {list(flips)}, copies = {copies} }}," for flips, copies in self.life]
        return "\n".join([*lines, "]", ""])


def _string(text: str) -> str:
    return json.dumps(text, ensure_ascii=False)  # TOML has the same escapes


def standard_deck_text() -> str:
    return files(__package__).joinpath("standard_deck.toml").read_text(encoding="utf-8")


@cache
def standard_sheet() -> DeckSheet:
    return parse_sheet(standard_deck_text())


@cache
def standard_deck() -> Deck:
    return standard_sheet().deck()


def load_deck(path: str | Path) -> Deck:
    """Reads a deck file. `InvalidData` names the place and the cause of a mistake."""
    return load_sheet(Path(path)).deck()


def load_sheet(path: Path) -> DeckSheet:
    return parse_sheet(fields.read_text(path, MOST_BYTES), path.stem)


def parse_deck(text: str, default_name: str = "custom") -> Deck:
    return parse_sheet(text, default_name).deck()


def parse_sheet(text: str, default_name: str = "custom") -> DeckSheet:
    document = _parse_toml(text)
    # A newer format may have keys that we would call unknown, so its version speaks first.
    version = next((value for key, value in document.items() if key.lower() == "version"), VERSION)
    fields.check_version(_unquoted(version), VERSION)
    data = _table(document, "deck", ("version", "name", "cards", "life"), required=("cards",))
    items = tuple(
        ItemRow(
            _card(row, place),
            fields.integer(_unquoted(row["copies"]), f"{place}, copies", 0, MOST_CARDS),
            read_name(row.get("name", ""), f"{place}, name"),
        )
        for place, row in _rows(data["cards"], "cards", ("kind", "icons", "copies", "name"), ("kind", "copies"))
    )
    return DeckSheet(
        read_name(data.get("name", ""), "name") or clean(default_name, LONGEST_NAME),
        items,
        tuple(_life_rows(data["life"])) if "life" in data else standard_sheet().life,
    )


def _parse_toml(text: str) -> dict[str, Any]:
    # Word processors curl quotes and harden spaces. Try as typed first: a name may hold them on purpose.
    straightened = text.translate(str.maketrans("“”‘’\u00a0", "\"\"'' "))
    for attempt in (text, straightened):
        try:
            return tomllib.loads(attempt)
        except (ValueError, RecursionError) as error:
            cause = clean(str(error), 120)
    raise InvalidData("This is not valid TOML: {cause}.", cause=cause)


def _card(row: dict[str, Any], place: str) -> Card:
    kind = _KINDS.get(str(row["kind"]).strip().lower()) or fields.choice(row["kind"], f"{place}, kind", Kind)
    if kind is Kind.CHEESE:
        if _unquoted(row.get("icons", 0)) not in (0, 1):
            raise InvalidData("{place}: cheese has no icons.", place=place)
        return Card.C
    fields.mapping(row, place, required=("icons",))
    return Card.of(kind, fields.integer(_unquoted(row["icons"]), f"{place}, icons", 1, 9))


def _life_rows(value: object) -> Iterator[LifeRow]:
    for place, row in _rows(value, "life", ("flips", "copies"), ("flips",)):
        listed = [_unquoted(life) for life in fields.sequence(row["flips"], f"{place}, flips", 0, 4)]
        copies = fields.integer(_unquoted(row.get("copies", 1)), f"{place}, copies", 0, MOST_LIFE_CARDS)
        yield LifeRow(read_flips(listed, f"{place}, flips"), copies)


def _rows(
    value: object, name: str, keys: tuple[str, ...], required: tuple[str, ...]
) -> Iterator[tuple[str, dict[str, Any]]]:
    for number, row in enumerate(fields.sequence(value, name, 1, MOST_ROWS), 1):
        place = f"{name} #{number}"
        yield place, _table(row, place, keys, required)


def _table(value: object, place: str, keys: tuple[str, ...], required: tuple[str, ...]) -> dict[str, Any]:
    table: dict[str, Any] = {}
    for typed, item in fields.mapping(value, place).items():
        key = typed.strip().lower()
        if key not in keys:
            raise InvalidData(
                "{place} has the unknown key {key}. It takes: {keys}.",
                place=place,
                key=quoted(typed),
                keys=", ".join(keys),
            )
        if key in table:
            raise InvalidData("{place} gives {key} twice.", place=place, key=quoted(key))
        table[key] = item
    fields.mapping(table, place, required)
    return table


def _unquoted(value: object) -> object:
    """Reads 3.0 and "3" as the number 3, and leaves anything else as it is."""
    if isinstance(value, str | float) and (number := re.fullmatch(r"\s*([0-9]{1,9})(\.0)?\s*", str(value))):
        return int(number[1])
    return value
