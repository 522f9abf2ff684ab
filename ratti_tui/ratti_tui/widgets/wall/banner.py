"""The top of a wall: whose it is, how to join, and what the room should know."""

from functools import lru_cache
from typing import NamedTuple

from rich.cells import cell_len

from ratti_values.addresses import WayIn

from ...art import letters
from ...art.canvas import UPRIGHT_BELOW, Canvas, Span, fit, paragraph, wrap
from ...i18n import Translator
from ...words.addresses import way_lines
from ..picture import PictureWidget

AIRY = 11  # rows, from which a banner has gaps between its parts
SPARED = 3  # rows, which a headline over the line to join by leaves to the games


class Banner(NamedTuple):
    title: str
    way_in: WayIn | None  # None once there is nothing to join
    headline: str  # in large letters, if there is room
    invites: bool  # whether the line to join by is large too, before the headline is
    notes: tuple[Span, ...]
    room: int  # the most rows that it should take
    scale: int  # of the largest letters
    members_only: bool = False


class BannerWidget(PictureWidget[Banner]):
    @staticmethod
    def draw(canvas: Canvas, model: Banner) -> None:
        _, width = canvas.look.words, canvas.width
        join = _join_line(_, model)
        if is_in_title := _fits_in_title(_, model, width):
            canvas.put(width - 1 - cell_len(join), 0, join, "bright")
        if is_in_title and join:
            canvas.put(1, 0, model.title, "accent")
        else:
            canvas.centre(0, fit(model.title, width - 2), "accent")
        for y, (text, ink) in enumerate(rows_under_title(_, model, width), 1):
            canvas.put(0, y, " " * width, ink)
            canvas.centre(y, text, ink)


def _ways(_: Translator, banner: Banner) -> list[str]:
    if banner.way_in is None:
        return []
    main, *others = way_lines(_, banner.way_in)
    return [(_("Members only: ") if banner.members_only else _("Play now: ")) + main, *others]


def _join_line(_: Translator, banner: Banner) -> str:
    return " · ".join(_ways(_, banner))


def _join_rows(_: Translator, banner: Banner, width: int) -> list[str]:
    if cell_len(line := _join_line(_, banner)) <= width:
        return [line]
    return [row for way in _ways(_, banner) for row in wrap(way, width)]


def _fits_in_title(_: Translator, banner: Banner, width: int) -> bool:
    return cell_len(banner.title + _join_line(_, banner)) + 4 <= width


@lru_cache(maxsize=16)
def rows_under_title(_: Translator, banner: Banner, width: int) -> tuple[Span, ...]:
    """Lays a banner out. The ways to join are always there whole, and large letters take the room that is left."""
    join = [] if _fits_in_title(_, banner, width) else _join_rows(_, banner, width - 2)
    note_rows = 4 if width < UPRIGHT_BELOW else 2
    notes = [(row, ink) for text, ink in banner.notes if text for row in paragraph(text, width - 2, note_rows)]
    room = banner.room - 1 - len(join) - len(notes)
    scales = range(banner.scale, 0, -1)
    main_way = banner.way_in.addresses[0] if banner.way_in else ""
    sizes = (letters.verbatim(main_way, scale, width - 2) for scale in scales if banner.invites)
    invitation = next((rows for rows in sizes if 0 < len(rows) <= room), ())
    room -= len(invitation) + SPARED * banner.invites
    scale = next((each for each in scales if 3 * each <= room and letters.fits(banner.headline, each, width - 2)), 0)
    headline = (scale and letters.large(banner.headline, scale, width)) or ()
    room -= len(headline) - (SPARED - 1) * banner.invites
    room *= banner.room >= AIRY
    blocks = [[(row, "accent") for row in headline], [(row, "good") for row in invitation]]
    rows: list[Span] = []
    for block in filter(None, (*blocks, [*((row, "bright") for row in join), *notes])):
        if room > 0 and block[0][0].strip("▄ "):  # some letters begin with a gap of their own
            rows.append(("", "text"))
            room -= 1
        rows += block
    return (*rows, *[("", "text")] * (room > 0))
