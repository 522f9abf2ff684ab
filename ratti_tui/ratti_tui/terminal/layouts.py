"""What a key would have been on a plain Latin keyboard, whatever the layout and Caps Lock."""

import unicodedata

_QWERTY = "qwertyuiopasdfghjklzxcvbnm"
_GREEK, _HEBREW = " ςερτυθιοπασδφγηξκλζχψωβνμ", "  קראטוןםפשדגכעיחלךזסבהנמצ"
_LETTER_ROWS = (  # the same keys as _QWERTY; a space is one that types no letter of its own
    "йцукенгшщзфывапролдячсмить",  # Russian, Ukrainian
    "           і              ",
    _GREEK,
    _HEBREW,
    "ضصثقفغعهخحشسيبلاتنمئءؤر ىة",  # Arabic
    "ㅂㅈㄷㄱㅅㅛㅕㅑㅐㅔㅁㄴㅇㄹㅎㅗㅓㅏㅣㅋㅌㅊㅍㅠㅜㅡ",  # Korean
)
_FRENCH_DIGITS = dict(zip("&é\"'(-è_çà§!", "123456789068", strict=True))  # without Shift; the last two are Belgian
_CZECH_DIGITS = dict(zip("+ěščřžýáíé", "1234567890", strict=True))
_MARKS = {_GREEK: {";": "q"}, _HEBREW: {"/": "q", "'": "w"}}  # where a Latin keyboard has letters
_LETTERS = {typed: meant for row in _LETTER_ROWS for typed, meant in zip(row, _QWERTY, strict=True) if typed != " "}


class Layout:
    """One player's keyboard, as far as their keys have shown it."""

    def __init__(self) -> None:
        self._digits = _FRENCH_DIGITS
        self._marks = {";": "q", "/": "q"}

    def latin_key(self, character: str) -> str | None:
        """Returns the Latin key in a character's place, or None for a character that we cannot place."""
        lower = character.lower()
        if lower.isdecimal():
            self._digits = {}  # they can type digits, so ' or à is a slip of the finger, and must not make a move
            return str(int(lower))
        if lower.isalpha():  # it shows the alphabet, and in any other these marks are slips of the finger
            self._marks = next((marks for letters, marks in _MARKS.items() if lower in letters), {})
        if lower == "&":
            self._digits = _FRENCH_DIGITS
        elif lower in "ěščřžý":
            self._digits = _CZECH_DIGITS
        if known := self._marks.get(lower) or self._digits.get(lower) or _LETTERS.get(lower):
            return known
        plain = unicodedata.normalize("NFKC", lower).replace("؟", "?")  # full-width forms
        return plain if len(plain) == 1 and plain.isascii() else None
