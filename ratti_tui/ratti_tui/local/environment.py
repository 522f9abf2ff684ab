"""This computer's terminal and language, as the variables that an SSH client would send."""

import ctypes
import locale
import os
import sys


def terminal_environment() -> dict[str, str]:
    environment = dict(os.environ)
    if sys.flags.utf8_mode and environment.get("LC_CTYPE") == "C.UTF-8":
        del environment["LC_CTYPE"]  # Python puts it there when the locale is C
    if sys.platform == "win32":
        language = locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), "en")
        return {"TERM": "ms-terminal", "COLORTERM": "truecolor", "LANG": f"{language}.UTF-8", **environment}
    return environment
