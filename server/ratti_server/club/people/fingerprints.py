"""The two kinds of key: an SSH key, and a browser's cookie. Each is known only by its hash."""

BROWSER_MARK = "web:"


def is_fingerprint(text: str) -> bool:
    return text.startswith(("SHA256:", BROWSER_MARK))


def is_browsers(fingerprint: str | None) -> bool:
    return fingerprint is not None and fingerprint.startswith(BROWSER_MARK)
