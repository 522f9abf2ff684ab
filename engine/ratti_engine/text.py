"""Makes what people type safe to show on someone else's terminal."""

import unicodedata

NAME_WIDTH = 16
_MARKS_ON_A_LETTER = 2
_BLANK_LETTERS = "\u115f\u1160\u3164\uffa0\u2800"


def clean(text: str, width: int) -> str:
    """Cuts text to at most `width` printable cells on one line, without anything that steers a terminal."""
    kept: list[str] = []
    used = marks = 0
    for char in unicodedata.normalize("NFC", text[: width * 20]):
        category = unicodedata.category(char)
        if char.isspace():
            if not kept or kept[-1] == " ":
                continue
            char = " "
        elif category[0] == "C" or category == "Me" or _changes_width(char) or char in _BLANK_LETTERS:
            continue
        if category == "Mn":
            marks += 1
            if kept and marks <= _MARKS_ON_A_LETTER:
                kept.append(char)
            continue
        marks = 0
        used += 2 if unicodedata.east_asian_width(char) in "WF" else 1
        if used > width:
            break
        kept.append(char)
    return "".join(kept).strip()


def fits(text: str, width: int) -> bool:
    """Says whether `clean` keeps all that is printable of a text."""
    return clean(text, width) == clean(text, 2 * len(text))


def clean_name(text: str) -> str:
    return clean(text, NAME_WIDTH)


def _changes_width(char: str) -> bool:
    """Whether terminals disagree on how wide this character makes its neighbours."""
    return unicodedata.name(char, "").startswith(("VARIATION SELECTOR", "EMOJI MODIFIER", "REGIONAL INDICATOR"))
