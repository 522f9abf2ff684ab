import ctypes
import errno
import os
import sys
from dataclasses import replace
from types import SimpleNamespace

import pytest

from ratti_engine import InvalidData
from ratti_engine.actions import DRAW, ROTATE
from ratti_engine.deck_file import standard_deck
from ratti_engine.errors import Refusal
from ratti_engine.record import MOST_BYTES, Entry, EntryKind
from ratti_engine.record_file import read_record
from ratti_tui.i18n import translator
from ratti_tui.local import storage
from ratti_tui.local.environment import terminal_environment
from ratti_tui.local.storage import GameFolders, SettingsFile
from ratti_tui.local.tables import Dealer
from ratti_tui.settings import Abilities, Preferences
from ratti_values.settings import Settings
from support.games import position, record_at

_ = translator("en")


def new_table():
    dealer = Dealer(Preferences(Settings(hand_over=False)), GameFolders(), standard_deck())
    return dealer.seat(record_at(position()), dealer.folders.new())


async def test_two_copies_never_share_a_game():
    first, second = new_table(), new_table()
    for table in (first, second):
        await table.move(DRAW, 0)
    assert len(GameFolders().unfinished()) == 2
    with pytest.raises(Refusal, match="another window"):
        GameFolders().unfinished()[0].open()
    first.close()
    second.close()
    assert len(GameFolders().unfinished()[0].open().entries) == 1


async def test_a_full_disk_warns_and_keeps_the_last_good_save(monkeypatch):
    def full(descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    table = new_table()
    await table.move(DRAW, 0)
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", full)
        await table.move(DRAW, 1)
    assert table.length == 2 and "No space left" in _(table.notices()[0])
    [save] = GameFolders().unfinished()
    assert len(read_record(save.path).entries) == 1 and not list(save.path.parent.glob("*.draft"))


def test_an_oversized_record_is_refused(tmp_path):
    (tmp_path / "big.json").write_bytes(b" " * (MOST_BYTES + 1))
    with pytest.raises(InvalidData, match="larger than the limit"):
        read_record(tmp_path / "big.json")


def test_settings_are_remembered():
    Preferences(save=SettingsFile().save).update(theme="light", language="it")
    assert SettingsFile().load() == Settings(theme="light", language="it")


@pytest.mark.parametrize(
    ("text", "cause"),
    [("{oops", "not valid JSON"), ('{"version": 2}', "newer release"), ('{"version": 1, "theme": 3}', "theme must be")],
)
def test_settings_that_cannot_be_read_are_left_alone(tmp_path, text, cause):
    (tmp_path / "settings.json").write_text(text)
    file = SettingsFile(tmp_path / "settings.json")
    file.save(file.load())
    assert cause in _(file.warning) and (tmp_path / "settings.json").read_text() == text


@pytest.mark.parametrize(
    ("environment", "expected"),
    [
        ({"TERM": "xterm-256color", "LANG": "it_IT.UTF-8"}, Abilities("it", "256")),
        (
            {"TERM": "xterm", "COLORTERM": "truecolor", "LC_ALL": "en_GB.utf8", "LANG": "it"},
            Abilities("en", "truecolor"),
        ),
        ({"TERM": "xterm-256color", "NO_COLOR": "1"}, Abilities("en", "none")),
        ({"TERM": "vt100"}, Abilities("en", "none", True, has_a_window=False)),
        ({"TERM": "xterm", "LANG": "de_DE.ISO-8859-1"}, Abilities("en", "16", True)),
        ({"TERM": "xterm", "LANG": "it_IT@euro"}, Abilities("it", "16", True)),
        ({"TERM": "xterm", "LC_CTYPE": "UTF-8", "LANGUAGE": "fr:it:en"}, Abilities("it", "16")),
        ({"TERM": "xterm"}, Abilities("en", "16")),
    ],
)
def test_what_a_terminal_can_do(environment, expected):
    assert Abilities.of(environment) == expected


def test_whatever_is_saved_opens_again(monkeypatch):
    def record(length):
        entries = (Entry(EntryKind.MOVE, number % 2, number, ROTATE) for number in range(length))
        return replace(record_at(position()), entries=tuple(entries))

    save = GameFolders().new()
    save.save(record(40_000), finished=False)
    assert save.warning is None and len(read_record(save.path).entries) == 40_000
    monkeypatch.setattr(storage, "MOST_ENTRIES", 40_000)
    save.save(record(40_001), finished=False)
    assert "too long" in _(save.warning) and len(read_record(save.path).entries) == 40_000


def test_windows_gets_full_colour_and_its_users_language(monkeypatch):
    italian = SimpleNamespace(kernel32=SimpleNamespace(GetUserDefaultUILanguage=lambda: 0x0410))
    for name in ("TERM", "COLORTERM", "LANG", "LANGUAGE"):
        monkeypatch.delenv(name, raising=False)
    with monkeypatch.context() as windows:
        windows.setattr(sys, "platform", "win32")
        windows.setattr(ctypes, "windll", italian, raising=False)
        assert Abilities.of(terminal_environment()) == Abilities("it", "truecolor")


@pytest.mark.parametrize("exists", [True, False])
def test_settings_are_written_through_a_symbolic_link(tmp_path, exists):
    link, real = tmp_path / "settings.json", tmp_path / "dotfiles" / "ratti.json"
    link.symlink_to("dotfiles/ratti.json")
    if exists:
        SettingsFile(real).save(Settings())
        real.chmod(0o600)
    SettingsFile(link).save(Settings(theme="light"))
    assert link.is_symlink() and SettingsFile(real).load().theme == "light"
    assert not exists or real.stat().st_mode & 0o777 == 0o600
