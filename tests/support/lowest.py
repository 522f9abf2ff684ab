"""Prints the lowest version that `pyproject.toml` allows of each dependency, as constraints for pip."""

import re
import tomllib
from pathlib import Path

project = tomllib.loads((Path(__file__).parents[2] / "pyproject.toml").read_text(encoding="utf-8"))["project"]
for requirement in project["dependencies"] + project["optional-dependencies"]["postgres"]:
    name, floor = re.match(r"([\w-]+)(?:\[.*\])?[>=]=([\d.]+)", requirement).groups()
    print(f"{name}=={floor}")
