import gc
import os

import pytest
from hypothesis import HealthCheck, settings

from ratti_engine.bots import use_one_core
from ratti_tui.terminal.slips import SlipGuard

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
    """As a server does. A full collection of all the tests would be charged to some connection as its own work."""
    gc.collect()
    gc.freeze()
    gc.set_threshold(20_000, 10, 20)
