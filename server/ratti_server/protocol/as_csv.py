"""Standings for a spreadsheet."""

import csv
import io

from ratti_values.seasons import Season
from ratti_values.tournaments import Tournament

from .as_json import number

_READ_AS_TRUTH = ("true", "false", "vero", "falso")


def standings(tournament: Tournament) -> str:
    text = io.StringIO()
    text.write("rank,name,points,buchholz,sonneborn_berger,games\n")
    writer = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC, lineterminator="\n")
    for place in tournament.standings:
        figures = map(number, (place.points, place.buchholz, place.sonneborn_berger))
        writer.writerow([place.rank, _as_text(place.name), *figures, place.games])
    return text.getvalue()


def season(shown: Season) -> str:
    text = io.StringIO()
    text.write("rank,name,points,tournaments,wins,ties,losses,program\n")
    writer = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC, lineterminator="\n")
    for rank, name, program, *figures in shown.places:
        writer.writerow([rank, _as_text(name), *figures, int(program)])
    return text.getvalue()


def _as_text(name: str) -> str:
    """Marks a name as text. With quotes alone, a spreadsheet would run "=1+1", and make a number of "007".

    Where its separator is the semicolon, it also begins a cell after each of those.
    """
    return ";".join(part if _is_plain(part) else f"'{part}" for part in name.split(";"))


def _is_plain(text: str) -> bool:
    return not text or (text[0].isalpha() and text.lower() not in _READ_AS_TRUTH)
