"""Prints what the tests need as requirements for pip, with their markers but without any version."""

import re
import tomllib
from pathlib import Path

project = tomllib.loads((Path(__file__).parents[2] / "pyproject.toml").read_text(encoding="utf-8"))["project"]
extras = project["optional-dependencies"]
requirements = project["dependencies"] + extras["dev"]
while requirements:
    name, marker = re.fullmatch(r"([\w-]+(?:\[.*\])?)[^;]*(;.*)?", requirements.pop(0)).groups("")
    if own := re.fullmatch(r"ratti\[(.*)\]", name):
        requirements += [each for extra in own[1].split(",") for each in extras[extra]]
    else:
        print(name + marker)
