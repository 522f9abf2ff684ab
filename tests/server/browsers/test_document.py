"""The page as it is put together, before any browser runs it."""

import gzip
import json
import re
from importlib.resources import files

import pytest

from ratti_server.web.document import SCRIPTS, resource

PAGE = files("ratti_server.web") / "page"


def test_every_script_is_inlined_after_those_that_it_imports():
    assert {f"{name}.js" for name in SCRIPTS} == {file.name for file in PAGE.iterdir() if file.name.endswith(".js")}
    for index, name in enumerate(SCRIPTS):
        imported = re.findall(r'^import .* from "\./(.*)\.js";', (PAGE / f"{name}.js").read_text(), re.MULTILINE)
        assert set(imported) <= set(SCRIPTS[:index]), name


def test_no_two_scripts_declare_the_same_name_since_they_become_one_module():
    source = "\n".join((PAGE / f"{name}.js").read_text() for name in SCRIPTS)
    names = re.findall(r"^(?:export )?(?:async )?(?:const|let|class|function) (\w+)", source, re.MULTILINE)
    assert names and not [name for name in names if names.count(name) > 1]


@pytest.mark.parametrize(("language", "asking"), [("en", "Your name"), ("it", "Il tuo nome")])
def test_the_page_speaks_its_language_and_names_no_other_host(language, asking):
    page = resource("/", language)
    body = page.body.decode()
    assert f'<html lang="{language}">' in body
    assert asking in body
    assert not re.search(r"https?://|=\"//", body)
    assert gzip.decompress(page.gzipped) == page.body


def test_no_script_turns_text_into_markup():
    assert not re.search(
        "innerHTML|outerHTML|insertAdjacentHTML|document.write|eval", resource("/", "en").body.decode()
    )


def test_a_command_gives_the_page_and_an_unknown_file_gives_nothing():
    assert resource("/join/K7M2QX", "en") == resource("/profile/a.b", "en") == resource("/", "en")
    assert resource("/favicon.ico", "en") is None
    assert resource("/../document.py", "en") is None


def test_the_manifest_names_an_icon_that_is_served():
    manifest = json.loads(resource("/manifest.webmanifest", "en").body)
    assert resource(manifest["icons"][0]["src"], "en").body.startswith(b"\x89PNG")
