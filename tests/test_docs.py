import doctest
import re
from pathlib import Path

import pytest

import ratti_engine
from ratti_engine.deck_file import parse_deck

ROOT = Path(__file__).parents[1]
PAGES = sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")])


def test_the_python_page_runs_and_names_the_whole_public_surface():
    page = (ROOT / "docs/python.md").read_text(encoding="utf-8")
    example = doctest.DocTestParser().get_doctest(page.replace("```", ""), {}, "python.md", None, 0)
    failed, attempted = doctest.DocTestRunner().run(example)
    assert attempted and not failed
    assert [name for name in ratti_engine.__all__ if f"`{name}" not in page] == []


def test_the_example_deck_loads():
    page = (ROOT / "docs/formats.md").read_text(encoding="utf-8")
    assert len(parse_deck(re.search("```toml\n(.*?)```", page, re.DOTALL)[1]).cards) == 40


def anchors_of(page):
    """Returns the name that GitHub gives each heading."""
    headings = re.findall(r"(?m)^#+ (.*)", page.read_text(encoding="utf-8"))
    return [re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for file, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text(encoding="utf-8")):
        target = page.parent / file if file else page
        assert target.exists() and (not anchor or anchor in anchors_of(target)), f"{file}#{anchor}"
