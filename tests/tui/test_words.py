import string
import unicodedata

import polib
import pytest
from hypothesis import given
from hypothesis import strategies as st
from rich.cells import cell_len

from ratti_engine import Card
from ratti_engine.deck_file import standard_deck
from ratti_engine.text import NAME_WIDTH, clean_name
from ratti_tui.art.canvas import Canvas, in_ascii, spans_of
from ratti_tui.art.look import Look
from ratti_tui.i18n import translator
from ratti_tui.ports.table import Hint
from ratti_tui.words import hints, previews
from ratti_tui.words.names import card_name
from ratti_values.settings import LANGUAGES
from support.games import random_game
from support.messages import CATALOGUES, source_messages


def placeholders(text):
    return {name for _text, name, *_rest in string.Formatter().parse(text) if name}


@pytest.mark.parametrize("path", CATALOGUES, ids=lambda path: path.stem)
def test_every_text_is_translated_with_its_placeholders(path):
    catalogue = polib.pofile(path)
    assert {entry.msgid for entry in catalogue.translated_entries()} == set(source_messages())
    for entry in catalogue:
        for text in entry.msgstr_plural.values() or [entry.msgstr]:
            assert placeholders(text) == placeholders(entry.msgid), entry.msgid


@pytest.mark.parametrize("path", CATALOGUES, ids=lambda path: path.stem)
def test_every_translation_can_be_shown_in_ascii(path):
    _ = translator(path.stem, True)
    for entry in polib.pofile(path):
        details = dict.fromkeys(placeholders(entry.msgid) - {"count"}, "")
        text = (
            _.plural(entry.msgid, entry.msgid_plural, 2, **details)
            if entry.msgid_plural
            else _(entry.msgid, count=2, **details)
        )
        assert in_ascii(text).count("?") == text.count("?"), text


def test_every_language_has_a_catalogue_and_names_that_fit_a_card():
    assert {"en", *(path.stem for path in CATALOGUES)} == set(LANGUAGES)
    assert max(len(card_name(translator(each), standard_deck(), card)) for each in LANGUAGES for card in Card) == 9


@given(st.text(max_size=600))
def test_any_name_becomes_short_inert_text(typed):
    name = clean_name(typed)
    assert cell_len(name) <= NAME_WIDTH and not any(unicodedata.category(char)[0] == "C" for char in name)


@given(st.lists(st.tuples(st.integers(-5, 15), st.text("a日本é\u0301\x1b♥", max_size=8))), st.booleans())
def test_no_text_changes_the_width_of_a_row(writes, ascii_only):
    canvas = Canvas(12, 1, Look(ascii_only=ascii_only))
    for x, text in writes:
        canvas.put(x, 0, text)
    row = "".join(text for text, _ink in spans_of(canvas.row(0), canvas.look))
    assert cell_len(row) == 12 and "\x1b" not in row


@given(st.integers(0, 10**6), st.integers(0, 150), st.sampled_from(list(LANGUAGES)))
def test_every_legal_move_has_a_preview_and_a_hint(seed, length, language):
    game, _ = random_game(seed, length), translator(language)
    view = game.view(game.to_act)
    for action in view.legal_actions():
        assert previews.in_full(_, ("a", "b"), standard_deck(), view, action)[0].endswith((".", "…"))
        assert hints.hint(_, standard_deck(), view, Hint(action)).endswith((".", "…"))
