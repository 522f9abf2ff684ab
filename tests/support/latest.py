"""Prints what the tests need as requirements for pip, with their markers but without any version."""

import re
import tomllib
from pathlib import Path

project = tomllib.loads((Path(__file__).parents[2] / "pyproject.toml").read_text(encoding="utf-8"))["project"]
extras = project["optional-dependencies"]
for requirement in project["dependencies"] + extras["postgres"] + extras["rl"] + extras["dev"]:
    name, marker = re.fullmatch(r"([\w-]+(?:\[.*\])?)[^;]*(;.*)?", requirement).groups("")
    if not name.startswith("ratti["):
        print(name + marker)
