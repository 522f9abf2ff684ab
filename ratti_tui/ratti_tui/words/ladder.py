"""The eight opponents: how each plays, and what each has to say."""

from typing import NamedTuple

from ratti_engine import Deck, Event, Hit
from ratti_engine.cards import FULL_LIFE
from ratti_engine.events import Reason
from ratti_engine.rats import LADDER_RATS, RATS, short_rat_name
from ratti_values.progress import Progress, earns_ticks, rung_above

from ..i18n import N_, Translator
from ..ports.dialogs import Rung
from ..ports.table import Table

_HOME_MADE = N_("With a home-made deck, a win earns no tick.")


class Character(NamedTuple):
    style: str
    greeting: str
    on_hitting: str
    on_being_hit: str
    on_winning: str
    on_losing: str


CHARACTERS = {
    "1": Character(
        N_("fires at once"),
        N_("Shields are for slowpokes. Ready? Too late!"),
        N_("First! I was first!"),
        N_("Hey! I wasn't looking."),
        N_("I won? I won! What did I do?"),
        N_("Again, again! Faster this time."),
    ),
    "2": Character(
        N_("never stops spinning"),
        N_("Round and round. Try not to get dizzy."),
        N_("Boing! It came round after all."),
        N_("Oh, thank you for the push."),
        N_("Wheee! Can we stop the room now?"),
        N_("I think I went round once too often."),
    ),
    "3": Character(
        N_("hoards cards"),
        N_("Are you using those cards? I'll mind them for you."),
        N_("I knew that would come in handy."),
        N_("Careful! That was borrowed."),
        N_("And I still have all these left."),
        N_("I was saving the good ones for later."),
    ),
    "4": Character(
        N_("hides behind shields"),
        N_("Batten the hatches! Nothing gets through."),
        N_("A broadside, from behind the lids!"),
        N_("A leak! More corks!"),
        N_("A dry hull wins the day, sailor."),
        N_("Sunk. You stacked more than I could bail."),
    ),
    "5": Character(
        N_("lives on cheese"),
        N_("You look thin, dear. Have some cheese."),
        N_("That one was well matured."),
        N_("Not at the table, dear."),
        N_("There. Now finish your rind."),
        N_("Who taught you that? Take a slice for the road."),
    ),
    "6": Character(
        N_("saves up big blows"),
        N_("One does not serve a fork by itself."),
        N_("The full service, if you please."),
        N_("How very vulgar."),
        N_("Adequate. You may clear the table."),
        N_("I shall be dining elsewhere."),
    ),
    "7": Character(
        N_("lies in ambush"),
        N_("Go on, hit me. I've wired up a surprise."),
        N_("Zap! Follow the wire next time."),
        N_("Good. That closes the circuit."),
        N_("You did most of that yourself, you know."),
        N_("A short circuit. Nicely done."),
    ),
    "8": Character(
        N_("the champion"),
        N_("I built the first of these. Show me what you have learned."),
        N_("As calculated."),
        N_("Interesting. I shall make a note."),
        N_("A fine experiment. Let us repeat it."),
        N_("Remarkable. The wheel is yours."),
    ),
}


def standing_line(_: Translator, progress: Progress, deck: Deck) -> str:
    count = sum(progress.score(level).beaten for level in LADDER_RATS)
    rule = _("A win with no hint or take-back earns a tick.") if earns_ticks(deck) else _(_HOME_MADE)
    return f"{_('Beaten: {count} of {total}.', count=count, total=len(LADDER_RATS))} {rule}"


def rung(_: Translator, progress: Progress, level: str) -> Rung:
    """Returns what a screen shows of a rung."""
    rat = LADDER_RATS[level]
    parts = _(CHARACTERS[level].style), *_how_it_stands(_, progress, level)
    about = RATS[rat], *(f"{part[0].upper()}{part[1:]}." for part in parts)
    return Rung(rat, progress.score(level).beaten, level == progress.next_rung, about)


def rung_label(_: Translator, progress: Progress, level: str) -> str:
    """Returns what text mode says of a rung."""
    who = f"{short_rat_name(LADDER_RATS[level])}: {_(CHARACTERS[level].style)}"
    return "; ".join([who, *_how_it_stands(_, progress, level)])


def _how_it_stands(_: Translator, progress: Progress, level: str) -> list[str]:
    score, parts = progress.score(level), []
    if score.wins or score.losses or score.ties:
        parts.append(_("{wins} won, {losses} lost, {ties} tied", wins=score.wins, losses=score.losses, ties=score.ties))
    if score.beaten or level == progress.next_rung:
        parts.append(_("beaten") if score.beaten else _("your next rung"))
    return parts


def _said(_: Translator, level: str, line: str) -> str:
    return f'{short_rat_name(LADDER_RATS[level])}: "{_(line)}"'


def banter(_: Translator, table: Table, events: tuple[Event, ...]) -> list[str]:
    """Returns what the ladder's rat says at the first hit each way."""
    if not (level := table.rung):
        return []
    character = CHARACTERS[level]
    first_hits = (event for event in events if isinstance(event, Hit) and event.life == FULL_LIFE - 1)
    return [
        _said(_, level, character.on_hitting if hit.seat == table.home else character.on_being_hit)
        for hit in first_hits
    ]


def notices(_: Translator, table: Table) -> list[str]:
    if not (level := table.rung):
        return []
    character, view = CHARACTERS[level], table.step().view
    if view.reason in (None, Reason.VOID) or view.winner is None:
        opening = [_said(_, level, character.greeting), *([] if earns_ticks(table.deck) else [_(_HOME_MADE)])]
        return [] if table.seat.counts or view.is_over else opening
    if view.winner != table.home:
        return [_said(_, level, character.on_winning)]
    if not earns_ticks(table.deck):
        outcome = _("The deck is home-made, so this win earns no tick.")
    elif table.seat.was_helped:
        outcome = _("You had help, so this win earns no tick.")
    elif above := rung_above(level):
        outcome = _(
            "Rung {level} is yours. Above it waits {name}.", level=level, name=short_rat_name(LADDER_RATS[above])
        )
    else:
        outcome = _("You have beaten the champion!")
    return [outcome, _said(_, level, character.on_losing)]
