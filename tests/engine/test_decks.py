import json
import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ratti_engine import Deck, InvalidData, load_deck
from ratti_engine.deck_file import MOST_BYTES, parse_deck, parse_sheet, standard_deck, standard_deck_text
from ratti_engine.text import clean

TEXT = standard_deck_text()


@pytest.mark.parametrize(
    "saved",
    [
        TEXT.encode("utf-8-sig"),
        TEXT.encode("utf-16"),
        TEXT.encode("utf-16-be"),
        ("# perché\n" + TEXT).encode("cp1252"),
        TEXT.replace("\n", "\r\n\r\n").encode(),
        TEXT.replace("\n", "\r").encode(),
        TEXT.upper().replace("STANDARD", "standard").encode(),
        TEXT.replace('"weapon"', '"Arma"').replace('"shield"', '" scudo"').replace('"cheese"', '"FORMAGGIO"').encode(),
        re.sub(r"(\d+)", r'"\1"', TEXT).encode(),
        re.sub(r'"(\w+)"', r"“\1”", TEXT).encode(),
    ],
    ids=range(10),
)
def test_a_deck_as_people_save_it_reads_like_a_clean_one(tmp_path, saved):
    (tmp_path / "deck.toml").write_bytes(saved)
    assert load_deck(tmp_path / "deck.toml") == standard_deck()


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (TEXT.replace("copies = 10", "copis = 10"), "cards #2 has the unknown key 'copis'"),
        (TEXT.replace("copies = 10", "copies = -1"), "cards #2, copies must be a whole number from 0 to 500, not -1"),
        (TEXT.replace("copies = 10", "copies = 500"), "this one has 542"),
        (TEXT.replace("icons = 3", "icons = 10"), "cards #3, icons"),
        (TEXT.replace('"weapon"', '"shield"'), "no weapon"),
        (TEXT.replace('"weapon"', '"laser"'), "cards #1, kind must be one of"),
        (TEXT.replace("[4, 3]", "[5, 3]"), "life #1, flips"),
        (TEXT.replace("version = 1", "version = 2\nsuits = 4"), "newer release"),
        (TEXT.replace("icons = 2,", "icons = 2"), "line 9"),
        ('cards = [{kind = "weapon", icons = 1, copies = 6}]', "needs 7 to 500 item cards"),
        ("a = " + "[" * 20_000, "not valid TOML"),
        ("#" * (MOST_BYTES + 1), "larger than the limit"),
    ],
    ids=range(12),
)
def test_a_mistake_is_named_with_its_place(tmp_path, text, cause):
    (tmp_path / "deck.toml").write_text(text)
    with pytest.raises(InvalidData, match=cause):
        load_deck(tmp_path / "deck.toml")


def test_names_are_kept_as_plain_text():
    deck = parse_deck('cards = [{kind = "arma", icons = 9, copies = 9, name = "[b]Zap\\u001b"}]', "mine")
    assert (deck.name, deck.card_names, deck.life_cards) == ("mine", (("W9", "[b]Zap"),), standard_deck().life_cards)


def test_equal_cards_may_differ_in_name_and_the_first_is_shown():
    rows = [(0, "Lost"), (3, ""), (2, "Mop"), (4, "Broom"), (1, "Mop")]
    listed = ", ".join(f'{{kind = "weapon", icons = 2, copies = {copies}, name = "{name}"}}' for copies, name in rows)
    deck = parse_deck(f"cards = [{listed}]")
    assert (deck.cards, deck.card_names) == (("W2",) * 10, ())  # the first row with copies has no name
    assert deck.other_names == (("W2", "Broom"), ("W2", "Lost"), ("W2", "Mop"))
    assert Deck.from_json(json.loads(json.dumps(deck.as_json()))) == deck
    assert "other_names" not in standard_deck().as_json()


@given(st.text(max_size=24) | st.text("\"\\'“”#🐀 a", max_size=12))
def test_a_sheet_is_written_as_it_is_read(typed):
    sheet, name = parse_sheet(TEXT), clean(clean(typed, 24), 24)[:24].strip() or "x"
    sheet = sheet._replace(name=name, items=(*sheet.items, sheet.items[0]._replace(name=name)))
    assert parse_sheet(sheet.as_toml()) == sheet


@given(
    st.integers(0, len(TEXT)),
    st.integers(0, 12),
    st.text('0123456789"[]{},=. \nakx-', max_size=5) | st.text(max_size=3),
)
def test_a_fuzzed_deck_is_refused_or_round_trips(at, cut, typed):
    try:
        deck = parse_deck(TEXT[:at] + typed + TEXT[at + cut :])
    except InvalidData as error:
        assert str(error).isprintable()
    else:
        assert Deck.from_json(deck.as_json()) == deck
