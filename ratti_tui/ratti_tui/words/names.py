"""What cards, players and choices are called."""

from collections import Counter

from ratti_engine import Action, Card, Cheese, Deck, Draw, Play
from ratti_engine.cards import Cards, Kind, Spin, totals
from ratti_engine.events import Attacked
from ratti_engine.rats import LADDER_RATS, short_rat_name
from ratti_engine.record import Player, PlayerKind, TimeControl
from ratti_values.terms import DAY_SECONDS, days_of

from ..i18n import N_, Translator

GAME_TITLE = "Ratti e Robot Rotanti"
GLYPHS = {Kind.WEAPON: "†", Kind.SHIELD: "■", Kind.CHEESE: "▲"}
# Nine letters at most, in every language: that is the width of a card.
_JUNK = {
    Card.W1: N_("Fork"),
    Card.W2: N_("Ladle"),
    Card.W3: N_("Hammer"),
    Card.W4: N_("Drill"),
    Card.W5: N_("Toaster"),
    Card.W6: N_("Blender"),
    Card.W7: N_("Pickaxe"),
    Card.W8: N_("Mower"),
    Card.W9: N_("Chainsaw"),
    Card.S1: N_("Cork"),
    Card.S2: N_("Pot lid"),
    Card.S3: N_("Skillet"),
    Card.S4: N_("Tray"),
    Card.S5: N_("Bucket"),
    Card.S6: N_("Dustbin"),
    Card.S7: N_("Oven"),
    Card.S8: N_("Bathtub"),
    Card.S9: N_("Fridge"),
    Card.C: N_("Cheese"),
}
LEVEL_NAMES = {"easy": N_("easy"), "normal": N_("normal"), "hard": N_("hard"), "expert": N_("expert")}
SPIN_NAMES = {Spin.CW: N_("clockwise"), Spin.CCW: N_("anticlockwise")}
RAT_LORE = {
    "russel": N_("built the first robot out of a hamster wheel"),
    "rufus": N_("borrows the doctor's tools, and keeps them"),
    "zola": N_("knows every cheese by its smell"),
    "bullone": N_("sailed the drains in a sardine tin"),
    "scintilla": N_("chews cables for the taste"),
    "crosta": N_("dines only at the best dustbins"),
    "molla": N_("sleeps inside a mattress spring"),
    "briciola": N_("is small, and hits first"),
}


def card_name(_: Translator, deck: Deck, card: Card) -> str:
    return dict(deck.card_names).get(card) or _(_JUNK[card])


def short_card(card: Card) -> str:
    return f"{GLYPHS[card.kind]}{card.icons or ''}"


def card_label(_: Translator, deck: Deck, card: Card) -> str:
    """Names a card with its strength: as the board shows that, or in text mode as it is typed."""
    name = card_name(_, deck, card)
    if _.visual:
        return f"{name} {short_card(card)}" if card.icons else name
    return f"{name} ({_.code(card)})"


def grouped(cards: Cards) -> list[tuple[Card, int]]:
    """Returns each kind of card with its count: weapons, then shields, then cheese."""
    return sorted(Counter(cards).items(), key=lambda group: (list(Kind).index(group[0].kind), group[0].icons))


def card_list(_: Translator, deck: Deck, cards: Cards) -> str:
    listed = [f"{f'{count} x ' if count > 1 else ''}{card_label(_, deck, card)}" for card, count in grouped(cards)]
    return ", ".join(listed) or _("nothing")


def slot_totals(_: Translator, cards: Cards) -> str:
    attack, defence, cheese = totals(cards)
    parts = []
    if attack:
        parts.append(_("attack {icons}", icons=attack))
    if defence:
        parts.append(_("defence {icons}", icons=defence))
    if cheese:
        parts.append(_("cheese"))
    return ", ".join(parts) or _("nothing")


def attack_label(_: Translator, attack: Attacked) -> str:
    return _("{attack} against {defence}", attack=attack.attack, defence=attack.defence)


def short_name(_: Translator, player: Player) -> str:
    if player.kind is PlayerKind.BOT and player.name in LEVEL_NAMES:
        return _("{level} bot", level=_(LEVEL_NAMES[player.name]))
    if player.kind is PlayerKind.BOT and player.name in LADDER_RATS:
        return short_rat_name(LADDER_RATS[player.name])
    return player.name or _("(deleted)")


def short_names(_: Translator, players: tuple[Player, Player]) -> tuple[str, str]:
    first, second = (short_name(_, player) for player in players)
    return (first, second) if first != second else (f"{first} 1", f"{second} 2")


def listed_names(_: Translator, players: tuple[Player, Player]) -> tuple[str, str]:
    """Names a game's players away from its table, where a rat of the ladder might be taken for a person."""
    first, second = (
        _("{name} (bot)", name=name) if player.kind is PlayerKind.BOT and player.name in LADDER_RATS else name
        for name, player in zip(short_names(_, players), players, strict=True)
    )
    return first, second


def marked(_: Translator, name: str, kind: PlayerKind) -> str:
    if kind is PlayerKind.GUEST and not name.startswith("guest#"):
        return _("{name} (guest)", name=name)
    return marked_if_program(_, name, kind is PlayerKind.PROGRAM)


def marked_if_program(_: Translator, name: str, is_program: bool) -> str:
    return _("{name} (program)", name=name) if is_program else name


def action_label(_: Translator, deck: Deck, action: Action) -> str:
    if isinstance(action, Play):
        return _("play {card} in slot {slot}", card=card_label(_, deck, action.card), slot=action.slot)
    if isinstance(action, Cheese):
        return _.plural("take {count} cheese step", "take {count} cheese steps", action.steps)
    return _("draw") if isinstance(action, Draw) else _("rotate")


def spell_move(_: Translator, action: Action) -> str:
    if isinstance(action, Play):
        return f"{_('play')} {_.code(action.card)} {action.slot}"
    word, *rest = str(action).split()
    return " ".join([_(word), *rest])


def clock_label(_: Translator, clock: TimeControl | None) -> str:
    if clock is None:
        return _("no clock")
    if days := days_of(clock):
        return _.plural("{count} day a move", "{count} days a move", days)
    if clock.seconds % 60:
        return _("{seconds} s + {increment} s a turn", seconds=clock.seconds, increment=clock.increment)
    return _("{minutes} min + {seconds} s a turn", minutes=clock.seconds // 60, seconds=clock.increment)


def duration_label(_: Translator, seconds: int) -> str:
    """Words the time left, rounded down, and coarsely enough that text mode does not keep repeating it."""
    days, hours = seconds // DAY_SECONDS, seconds // 3600 % 24
    if days:
        whole_days = _.plural("{count} day", "{count} days", days)
        return f"{whole_days} {hours} h" if hours else whole_days
    return f"{hours} h" if hours else f"{seconds // 60} min"
