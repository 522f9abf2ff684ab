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
NAMED_BOT_RATS = {"easy": "briciola", "normal": "bullone", "hard": "scintilla", "expert": "russel"}
LADDER_RATS = {
    "1": "briciola",
    "2": "molla",
    "3": "rufus",
    "4": "bullone",
    "5": "zola",
    "6": "crosta",
    "7": "scintilla",
    "8": "russel",
}
BOT_RATS = NAMED_BOT_RATS | LADDER_RATS


def short_rat_name(rat: str) -> str:
    return rat.capitalize()


def other_rat(wanted: str, taken: str) -> str:
    """Returns the wanted rat or, if that one is taken, the next."""
    order = list(RATS)
    return wanted if wanted != taken else order[(order.index(wanted) + 1) % len(order)]
