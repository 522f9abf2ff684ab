"""The eight Cores. They differ in name and picture only."""

RATS = {
    "russel": "Dr Russel de' Topis",
    "rufus": "Rufus de' Topis",
    "zola": "Nonna Zola",
    "bullone": "Capitan Bullone",
    "scintilla": "Scintilla",
    "crosta": "Baron Crosta",
    "molla": "Molla",
    "briciola": "Briciola",
}
BOT_RATS = {"easy": "briciola", "normal": "bullone", "hard": "scintilla", "expert": "russel"}


def other_rat(wanted: str, taken: str) -> str:
    """The rat that the later player gets: the wanted one, or else the next."""
    order = list(RATS)
    return wanted if wanted != taken else order[(order.index(wanted) + 1) % len(order)]
