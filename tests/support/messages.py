"""Finds every text that needs a translation. Run it to add the new ones to the catalogues, and drop the old."""

import ast
from pathlib import Path

import polib

ROOT = Path(__file__).parents[2]
PACKAGES = ("engine/ratti_engine", "engine/ratti_values", "ratti_tui/ratti_tui", "server/ratti_server")
CATALOGUES = sorted((ROOT / "ratti_tui/ratti_tui/locale").glob("*.po"))
MARKERS = (
    "_",
    "N_",
    "later",
    "words",
    "plural",
    "Refusal",
    "UsageError",
    "IllegalAction",
    "MalformedAction",
    "InvalidData",
)


def source_messages():
    """Each text with its plural form, or with "" if it has none."""
    found = {}
    for path in (path for package in PACKAGES for path in sorted((ROOT / package).rglob("*.py"))):
        for call in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(call, ast.Call) and call.args and isinstance(call.args[0], ast.Constant):
                name = getattr(call.func, "id", None) or getattr(call.func, "attr", None)
                if name in MARKERS:
                    found[call.args[0].value] = call.args[1].value if name == "plural" else ""
    return found


if __name__ == "__main__":
    for path in CATALOGUES:
        catalogue = polib.pofile(path, wrapwidth=0)
        known = {entry.msgid: entry for entry in catalogue}
        catalogue[:] = [
            known.get(one) or polib.POEntry(msgid=one, msgid_plural=many, msgstr_plural={0: "", 1: ""} if many else {})
            for one, many in source_messages().items()
        ]
        catalogue.save()
        print(f"{path.name}: {len(catalogue.untranslated_entries())} to translate")
