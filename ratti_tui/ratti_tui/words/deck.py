"""A home-made deck, and how it plays, described."""

from collections.abc import Mapping

from ratti_engine import Deck
from ratti_engine.cards import Kind, of_kind
from ratti_engine.deck_file import ItemRow, LifeRow, standard_deck
from ratti_engine.simulation.statistics import Estimate

from ..i18n import N_, Translator
from .names import card_name

KIND_NAMES = {Kind.WEAPON: N_("weapon"), Kind.SHIELD: N_("shield"), Kind.CHEESE: N_("cheese")}
_FIGURES = {
    "median_turns": (N_("Turns in a typical game"), ".0f"),
    "first_player_wins": (N_("Wins for whoever starts"), ".0%"),
    "blocked_attacks": (N_("Attacks blocked"), ".0%"),
    "games_with_chain": (N_("Games with a chain"), ".0%"),
    "stalls": (N_("Games that stall"), ".0%"),
}


def deck_label(_: Translator, deck: Deck) -> str:
    return _("the standard deck") if deck == standard_deck() else deck.name


def contents_line(_: Translator, deck: Deck) -> str:
    weapons, shields, cheese = (len(of_kind(deck.cards, kind)) for kind in Kind)
    return _(
        "Weapons: {weapons}. Shields: {shields}. Cheese: {cheese}.", weapons=weapons, shields=shields, cheese=cheese
    )


def item_label(_: Translator, row: ItemRow) -> str:
    what = _(KIND_NAMES[row.card.kind])
    if row.card.icons:
        what += ", " + _.plural("{count} icon", "{count} icons", row.card.icons)
    name = row.name or card_name(_, standard_deck(), row.card)
    return f"{row.copies:>3} x {name}" + ("" if name.lower() == what else f": {what}")


def life_label(_: Translator, row: LifeRow) -> str:
    what = _("flips at {lives}", lives=", ".join(map(str, row.flips))) if row.flips else _("never flips")
    return f"{row.copies:>3} x {_('Life card')}: {what}"


def simulation_lines(
    _: Translator, games: int, mine: Mapping[str, Estimate], usual: Mapping[str, Estimate]
) -> list[str]:
    lines = [_("Games of a strong bot against itself, with each deck: {count}.", count=games), ""]
    for key, (label, form) in _FIGURES.items():
        value, low, high = (f"{number:{form}}" for number in (mine[key].value, mine[key].low, mine[key].high))
        lines.append(
            _(
                "{label}: {value} ({low} to {high}); standard deck: {usual}.",
                label=_(label),
                value=value,
                low=low,
                high=high,
                usual=f"{usual[key].value:{form}}",
            )
        )
    return [*lines, "", _("With many more games, each figure would probably fall within its brackets.")]
