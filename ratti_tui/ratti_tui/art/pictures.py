"""Rats, junk and the title."""

from typing import Literal, NamedTuple

from ratti_engine import Card

Mood = Literal["calm", "keen", "fierce", "worried", "hurt", "eating", "happy", "beaten"]
EYES: dict[Mood, str] = {
    "calm": "oo",
    "keen": "OO",
    "fierce": "><",
    "worried": ";;",
    "hurt": "@@",
    "eating": "--",
    "happy": "^^",
    "beaten": "xx",
}


class _Face(NamedTuple):
    hat: str
    eyes: str  # L and R stand for the eyes
    whiskers: str  # left, right
    chin: str


_FACES = {
    "russel": _Face("\\|/", "L-R", "==", "o"),
    "rufus": _Face("___", "L R", "==", "w"),
    "zola": _Face("(@)", "L~R", "~~", "o"),
    "bullone": _Face("[+]", "#\\R", "==", "v"),
    "scintilla": _Face("/*\\", "L R", "><", "o"),
    "crosta": _Face("_H_", "L Q", "{}", "o"),
    "molla": _Face("sSs", "L R", "ss", "u"),
    "briciola": _Face(".,.", "L.R", "--", "."),
}


def portrait(rat: str, mood: Mood, height: int) -> tuple[str, ...]:
    """Returns the largest drawing of a rat that fits: five rows, three or two."""
    hat, eyes, (left, right), chin = _FACES[rat].hat, _FACES[rat].eyes, tuple(_FACES[rat].whiskers), _FACES[rat].chin
    eyes = eyes.replace("L", EYES[mood][0]).replace("R", EYES[mood][1])
    if height >= 5:
        return (
            f" .-. {hat} .-. ",
            "(   )---(   )",
            f" `-/ {eyes} \\-' ",
            f" {left * 2}\\     /{right * 2} ",
            f"  {left}'\\_{chin}_/'{right}  ",
        )
    if height >= 3:
        return f"(){hat}()", f" ({eyes}) ", f" {left}\\{chin}/{right} "
    return f"(){hat}()", f"{left}({eyes}){right}"


JUNK = {
    Card.W1: ("   ,--", "===+--", "   `--"),
    Card.W2: ("`.     ", "  `.__ ", "   \\__)"),
    Card.W3: ("    .-.", "====| |", "    |_|"),
    Card.S1: (".---.", "|: .|", "`---'"),
    Card.S2: ("  _n_  ", " /   \\ ", "'-----'"),
    Card.S3: (" .-.   ", "(   )==", " `-'   "),
    Card.C: ("  _.-| ", ".' o | ", "|o__O| "),
}

LOGO = (
    ("╦═╗╔═╗╔╦╗╔╦╗╦", "   ", "╦═╗╔═╗╔╗ ╔═╗╔╦╗", "  ╦═╗╔═╗╔╦╗╔═╗╔╗╔╔╦╗╦"),
    ("╠╦╝╠═╣ ║  ║ ║", " e ", "╠╦╝║ ║╠╩╗║ ║ ║ ", "  ╠╦╝║ ║ ║ ╠═╣║║║ ║ ║"),
    ("╩╚═╩ ╩ ╩  ╩ ╩", "   ", "╩╚═╚═╝╚═╝╚═╝ ╩ ", "  ╩╚═╚═╝ ╩ ╩ ╩╝╚╝ ╩ ╩"),
)
PLAIN_LOGO = (
    ("=========", "===", "=========", "==============="),
    ("R A T T I", " e ", "R O B O T", "  R O T A N T I"),
    ("=========", "===", "=========", "==============="),
)
LOGO_INKS = ("cheese", "text", "blue", "red")
