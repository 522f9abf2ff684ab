"""What `pyproject.toml` asks for, and the sets of versions that the make targets install."""

import subprocess
import sys
import tomllib
from pathlib import Path

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name
from packaging.version import Version

ROOT = Path(__file__).parents[1]
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
DEPENDENCIES = [Requirement(text) for text in PROJECT["dependencies"]]
EXTRAS = [Requirement(text) for extra in PROJECT["optional-dependencies"].values() for text in extra]
LINUX = {"sys_platform": "linux", "platform_machine": "x86_64"}

WINDOWS = {"sys_platform": "win32", "platform_machine": "ARM64"}
MACS = [{"sys_platform": "darwin", "platform_machine": machine} for machine in ("x86_64", "arm64")]
IMPORT_ALL_WITHOUT = """
import importlib, pkgutil, sys
sys.modules.update(dict.fromkeys(sys.argv[1:]))
for package in map(importlib.import_module, ("ratti_engine", "ratti_lab", "ratti_values", "ratti_tui")):
    for module in pkgutil.walk_packages(package.__path__, f"{package.__name__}."):
        if not module.name.endswith("__main__"):
            importlib.import_module(module.name)
"""


def applying(requirements, machine):
    """Returns those whose markers hold on that machine, by name."""
    return {
        canonicalize_name(each.name): each for each in requirements if not each.marker or each.marker.evaluate(machine)
    }


def read(text):
    return [Requirement(line) for line in text.splitlines() if not line.startswith("#")]


def printed_by(script):
    return read(subprocess.check_output([sys.executable, ROOT / "tests/support" / script], text=True))


def pinned_version(requirement):
    [specifier] = requirement.specifier
    assert specifier.operator == "==" and "*" not in specifier.version and not requirement.url
    return specifier.version


TESTED = read((ROOT / "constraints.txt").read_text(encoding="utf-8"))


@pytest.mark.parametrize("name", ["asyncssh", "rich", "textual"])
def test_a_library_whose_private_parts_we_use_is_pinned(name):
    assert pinned_version(applying(DEPENDENCIES, LINUX)[name]) == pinned_version(applying(TESTED, LINUX)[name])


@pytest.mark.parametrize("python", ["3.11", "3.12", "3.13", "3.14"])
def test_the_constraints_have_an_allowed_version_of_all_that_is_asked_for(python):
    machine = LINUX | {"python_version": python, "python_full_version": f"{python}.0"}
    tested = applying(TESTED, machine)
    for name, wanted in applying(DEPENDENCIES + EXTRAS, machine).items():
        assert name == "ratti" or pinned_version(tested[name]) in wanted.specifier, "Run: make constraints"


def test_the_lowest_set_has_each_floor_once_and_the_tested_tools():
    constraints = printed_by("lowest.py")
    lowest = applying(constraints, LINUX)
    for name, wanted in applying(DEPENDENCIES, LINUX).items():
        [floor] = [each.version for each in wanted.specifier if each.operator in (">=", "==")]
        [constraint] = [each for each in constraints if each.name == name]
        assert (pinned_version(constraint), constraint.marker) == (floor, wanted.marker)
    assert lowest["pytest"] == applying(TESTED, LINUX)["pytest"] and "psycopg-binary" not in lowest


def test_the_latest_set_lifts_every_pin():
    latest = printed_by("latest.py")
    assert not any(each.specifier for each in latest)
    assert {(each.name, each.marker) for each in DEPENDENCIES} < {(each.name, each.marker) for each in latest}


@pytest.mark.parametrize("mac", MACS, ids=lambda mac: mac["platform_machine"])
def test_a_mac_gets_all_that_the_server_needs(mac):
    assert applying(DEPENDENCIES, mac).keys() >= applying(DEPENDENCIES, LINUX).keys()


def test_only_intel_macs_are_held_to_an_old_cryptography():
    intel, *others = (pinned_version(applying(TESTED, machine)["cryptography"]) for machine in (*MACS, LINUX))
    assert all(Version(intel) < Version("49") <= Version(other) for other in others)


def test_the_local_game_and_the_lab_import_nothing_that_windows_lacks():
    lacking = applying(DEPENDENCIES, LINUX).keys() - applying(DEPENDENCIES, WINDOWS).keys()
    assert lacking == {"asyncssh", "rustworkx"}
    subprocess.run([sys.executable, "-c", IMPORT_ALL_WITHOUT, *lacking, "cryptography"], check=True)
