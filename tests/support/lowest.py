"""Prints constraints for pip: the lowest version allowed of each dependency, and the tested one of all else."""

import re
import tomllib
from pathlib import Path

ROOT = Path(__file__).parents[2]
FLOOR = re.compile(r"(?P<name>[\w-]+)(?:\[.*\])?[>=]=(?P<version>[\d.]+)[^;]*(?P<marker>;.*)?")

project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
extras = project["optional-dependencies"]
tested = re.search(r"ratti\[(.*?)\]", " ".join(extras["dev"]))[1].split(",")
requirements = project["dependencies"] + [each for extra in tested for each in extras[extra]]
floors = {floor["name"]: floor for floor in map(FLOOR.match, requirements) if floor}
for name, floor in floors.items():
    print(f"{name}=={floor['version']}{floor['marker'] or ''}")
for line in (ROOT / "constraints.txt").read_text(encoding="utf-8").splitlines():
    # psycopg asks for the psycopg-binary of its own version.
    if not line.startswith("#") and line.partition("==")[0].removesuffix("-binary") not in floors:
        print(line)
