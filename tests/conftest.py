import gc
import os

import pytest
from hypothesis import HealthCheck, settings

from ratti_engine.bots import use_one_core
from ratti_tui.terminal.slips import SlipGuard

PARTIAL_COLLECTIONS_FOR_A_FULL_ONE = 50

use_one_core()
_common = {"deadline": None, "database": None, "suppress_health_check": list(HealthCheck)}
settings.register_profile("quick", max_examples=60, derandomize=True, **_common)
settings.register_profile("long", max_examples=5000, **_common)
settings.load_profile(os.environ.get("HYPOTHESIS_PROFILE", "quick"))


@pytest.fixture(autouse=True)
def private_home(tmp_path, monkeypatch):
    """No test reads or writes the user's own files and settings."""
    for name in ("HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME"):
        monkeypatch.setenv(name, str(tmp_path / name.lower()))
    for name in list(os.environ):
        if name.startswith(("RATTI_", "LC_", "SSH_")) or name in ("NO_COLOR", "COLORTERM", "LANGUAGE"):
            monkeypatch.delenv(name)
    monkeypatch.setenv("LANG", "C.UTF-8")


@pytest.fixture(autouse=True)
def quick_readers(monkeypatch):
    """Tests answer a question as soon as it shows."""
    monkeypatch.setattr(SlipGuard, "SECONDS", 0)


@pytest.fixture
def snapshot(request):
    def compare(name, screens):
        path = request.path.parent / "snapshots" / f"{name}.txt"
        text = "\n\f\n".join("\n".join(line.rstrip() for line in screen.split("\n")) for screen in screens) + "\n"
        if os.environ.get("UPDATE_SNAPSHOTS"):
            path.parent.mkdir(exist_ok=True)
            path.write_text(text, encoding="utf-8")
        assert text == path.read_text(encoding="utf-8")

    return compare


def pytest_collection_finish():
    """Sets up the collector as a server does, so that no full collection starts by itself.

    One can take a second, and a server in this process would charge that to the connection that it interrupted.
    """
    gc.collect()
    gc.freeze()
    gc.set_threshold(20_000, 1, 1_000_000_000)


def pytest_runtest_logfinish():
    """Collects in full between tests, once enough has gone by."""
    if gc.get_count()[2] > PARTIAL_COLLECTIONS_FOR_A_FULL_ONE:
        gc.collect()
