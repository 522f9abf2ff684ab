"""What a key would have been on a plain Latin keyboard, whatever the layout and Caps Lock."""

import unicodedata

_QWERTY = "qwertyuiopasdfghjklzxcvbnm"
_LETTER_ROWS = (  # the same keys as _QWERTY; a space is one that types no letter of its own
    "йцукенгшщзфывапролдячсмить",  # Russian, Ukrainian
    "           і              ",
    " ςερτυθιοπασδφγηξκλζχψωβνμ",  # Greek
    "  קראטוןםפשדגכעיחלךזסבהנמצ",  # Hebrew
    "ضصثقفغعهخحشسيبلاتنمئءؤر ىة",  # Arabic
    "ㅂㅈㄷㄱㅅㅛㅕㅑㅐㅔㅁㄴㅇㄹㅎㅗㅓㅏㅣㅋㅌㅊㅍㅠㅜㅡ",  # Korean
)
_DIGIT_ROWS = (  # without Shift, from 1 to 0
    "+ěščřžýáí ",  # Czech, whose é would be 0, but is French for 2
    "&é\"'(-è_çà",  # French
    "     § !  ",  # Belgian
)
_LATIN = {
    typed: meant
    for rows, keys in ((_LETTER_ROWS, _QWERTY), (_DIGIT_ROWS, "1234567890"))
    for row in rows
    for typed, meant in zip(row, keys, strict=True)
    if typed != " "
} | {"؟": "?"}


def latin_key(character: str) -> str | None:
    """None for a character that we cannot place."""
    lower = character.lower()
    if lower in _LATIN:
        return _LATIN[lower]
    if character.isdecimal():
        return str(int(character))
    plain = unicodedata.normalize("NFKC", lower)  # full-width forms
    return plain if len(plain) == 1 and plain.isascii() else None
