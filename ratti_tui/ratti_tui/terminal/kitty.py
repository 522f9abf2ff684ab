"""Reads keys in kitty's protocol, which a terminal may have been left in. Textual ignores Caps Lock there."""

import re
import sys

# The key, the same with Shift, its place, the modifiers, the kind of event, and the text that it types.
_KEY = re.compile(r"\x1b\[(\d+)(?::(\d*))?(?::\d*)?(?:;(\d*)(?::(\d))?)?(?:;(\d+))?u")
_SHIFT, _CAPS_LOCK, _NUM_LOCK = 1, 64, 128
_RELEASE = "3"
_LOCKS_AND_MODIFIERS = {*range(57358, 57361), *range(57441, 57455)}


def plain_key(sequence: str) -> str:
    """Returns the character that a key types, or else its simplest sequence. What is no key press gives nothing."""
    if not (match := _KEY.fullmatch(sequence)):
        return sequence
    code, shifted, modifiers, event, text = match.groups()
    held, typed = max(0, int(modifiers or 1) - 1), int(text or 0)
    if event == _RELEASE or int(code) in _LOCKS_AND_MODIFIERS:
        return ""
    shift, caps_lock, others = bool(held & _SHIFT), bool(held & _CAPS_LOCK), held & ~(_CAPS_LOCK | _NUM_LOCK)
    point = typed or int((shift and shifted) or code)
    if others & ~_SHIFT or point > sys.maxunicode or not (character := chr(point)).isprintable():
        return f"\x1b[{code};{others + 1}u"
    if typed:
        return character
    cased = character.upper() if shift != caps_lock else character.lower()
    return cased if len(cased) == 1 else character
