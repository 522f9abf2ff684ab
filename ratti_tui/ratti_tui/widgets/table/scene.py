"""Works out what the robots, and the gap between them, show at one moment."""

from functools import lru_cache

from ratti_engine import Action, Card, Cheese, Deck, Play, Rotate, View
from ratti_engine import events as ev
from ratti_engine.analysis.forecast import opening_attack
from ratti_engine.cards import Cards, Kind

from ...art.canvas import Span
from ...art.pictures import Mood
from ...i18n import Translator
from ...words import previews
from ...words.names import GLYPHS, card_name, grouped
from .duel import MUZZLE, Duel, Fall
from .hand import Choice
from .playback import IMPACT, Frame
from .slot import total_spans

Marks = tuple[tuple[int, str, str], ...]


@lru_cache(maxsize=16)
def card_names(_: Translator, deck: Deck) -> tuple[tuple[Card, str], ...]:
    return tuple((card, card_name(_, deck, card)) for card in Card)


def mood(view: View, frame: Frame | None, seat: int) -> Mood:
    match frame and frame.event:
        case ev.Attacked(attacker):
            return "fierce" if attacker == seat else "worried"
        case ev.Hit(victim) | ev.Flipped(victim):
            return "hurt" if victim == seat else "happy"
        case ev.Ate(eater) if eater == seat:
            return "eating"
    if view.winner is not None:
        return "happy" if view.winner == seat else "beaten"
    if view.cheese == seat:
        return "eating"
    return "worried" if view.robots[seat].life == 1 else "keen" if view.to_act == seat else "calm"


def event_marks(_: Translator, frame: Frame | None, events: tuple[ev.Event, ...], seat: int) -> Marks:
    """Points at the slot where something is happening, or where the latest card went."""
    match frame.event if frame else events[-1] if events and isinstance(events[-1], ev.Played) else None:
        case ev.Played(player, _card, slot) if player == seat:
            return ((slot, _("new"), "good"),)
        case ev.Ate(eater) if eater == seat:
            return ((0, _("munch"), "cheese"),)
        case ev.Attacked(attacker) if attacker == seat:
            return ((0, "", "weapon"),)
        case ev.Attacked(shields=shields) if frame and frame.progress >= IMPACT:
            return ((0, _("crack"), "shield reverse"),) if shields else ((0, "", "danger"),)
        case ev.Hit(victim) if victim == seat:
            return ((0, _("ouch"), "danger reverse"),)
    return ()


def breaking(frame: Frame | None, seat: int) -> Cards:
    if frame and frame.progress == IMPACT and isinstance(frame.event, ev.Attacked) and frame.event.seat != seat:
        return frame.event.shields
    return ()


def hint_marks(_: Translator, view: View, hint: Action) -> Marks:
    """Points at where the card would go, or at the slot that would come to the crosshair."""
    slot = action_slot(view, Cheese(1) if isinstance(hint, Rotate) else hint)
    return () if slot is None else ((slot, _("tip"), "good reverse"),)


def choice_marks(_: Translator, view: View, card: Card | None, with_previews: bool) -> Marks:
    """Labels the slots that the player is choosing among."""
    assert view.seat is not None and view.to_act is not None
    spin = view.robots[view.to_act].spin
    if view.cheese is not None:
        return tuple((spin.arriving(steps), steps_label(_, steps), "cheese") for steps in range(4))
    if card is None:
        return ()
    words = {0: ("", "text")}
    if with_previews:
        following = spin.arriving(1)
        attack = opening_attack(view.after(ev.Played(view.seat, card, following)), view.seat)
        if card.kind is Kind.WEAPON and attack and attack.hits:
            words[following] = (_("hits"), "good")
        if previews.threat(view) and not previews.threat(view.after(ev.Played(view.seat, card, 0))):
            words[0] = (_("blocks"), "good")
    return tuple((slot, *word) for slot, word in words.items())


def action_slot(view: View, action: Action | None) -> int | None:
    if isinstance(action, Cheese) and view.to_act is not None:
        return view.robots[view.to_act].spin.arriving(action.steps)
    return action.slot if isinstance(action, Play) else None


def _clash(attack: int, defence: int, from_the_left: bool, upright: bool) -> str:
    """Writes an attack and the defence that it meets as their slots do, each on its own robot's side."""
    weapons, shields = f"{GLYPHS[Kind.WEAPON]}{attack}", f"{GLYPHS[Kind.SHIELD]}{defence}"
    parts = (weapons, "►", shields) if from_the_left else (shields, "◄", weapons)
    if upright:
        parts = weapons, "↑" if from_the_left else "↓", shields
    return (" " if max(attack, defence) < 10 else "").join(parts)


def duel_in_motion(_: Translator, frame: Frame, home: int, links: int, upright: bool) -> Duel:
    """Returns the gap during a frame. `links` counts the attacks of this turn that the log has told."""
    duel = Duel()
    match frame.event:
        case ev.Attacked(seat, attack, defence, weapons) as attacked:
            duel = Duel(((_clash(attack, defence, seat == home, upright), "bright"),))
            if frame.progress < 1:
                links += 1
            if frame.progress >= IMPACT:
                outcome = (_("HIT!"), "danger reverse") if attacked.hits else (_("BLOCKED"), "shield reverse")
                duel = duel._replace(middle=outcome)
            else:
                glyphs = GLYPHS[Kind.WEAPON] * min(3, attack)
                text, flight = (f"{glyphs}►", frame.progress) if seat == home else (f"◄{glyphs}", 1 - frame.progress)
                if upright:
                    text = f"↑{glyphs}↑" if seat == home else f"↓{glyphs}↓"
                duel = duel._replace(middle=(text, "weapon"), flight=flight, weapon=max(weapons))
        case ev.Hit(seat):
            near, far = ("↓ -1", "↑ -1") if upright else ("◄ -1", "-1 ►")
            duel = Duel(middle=(near if seat == home else far, "danger"), heart=Fall(seat != home, frame.progress))
        case ev.Flipped():
            duel = Duel(middle=(_("FLIP!"), "accent reverse"))
    return duel._replace(link=links if links > 1 else 0, upright=upright)


def shot_over(duel: Duel, is_home: bool) -> str:
    """Returns the shot, while it is over that robot of an upright board."""
    if not duel.upright or duel.flight is None or duel.middle is None:
        return ""
    return duel.middle[0] if (duel.flight if is_home else 1 - duel.flight) < MUZZLE else ""


def duel_at_rest(_: Translator, view: View, home: int, upright: bool) -> Duel:
    """Returns the gap between moves, which shows how each robot's next rotation would open."""

    def outlook(seat: int) -> tuple[Span, ...]:
        attack = opening_attack(view, seat)
        if attack is None:
            return ()
        hits = attack.hits
        ink = "muted" if not hits else "good" if seat == home else "danger"
        clash = _clash(attack.attack, attack.defence, seat == home, upright)
        return (_("next"), "muted"), (clash, ink), (_("hits") if hits else _("blocked"), ink)

    return Duel(outlook(home), outlook(1 - home), upright=upright)


@lru_cache(maxsize=512)
def hand_choices(_: Translator, deck: Deck, hand: Cards) -> tuple[Choice, ...]:
    names = dict(card_names(_, deck))
    return tuple(
        Choice(
            card,
            str(number) if number < 10 and not _.touch else "",  # without its key, it would pass for a slot
            names[card],
            tuple(total_spans((card,))),
            count,
        )
        for number, (card, count) in enumerate(grouped(hand), 1)
    )


def steps_label(_: Translator, steps: int) -> str:
    return _.plural("{count} step", "{count} steps", steps) if steps else _("stay")


def cheese_choices(_: Translator, view: View) -> tuple[Choice, ...]:
    """Returns the four cheese choices, each with what it would bring to the crosshair."""
    assert view.cheese is not None
    choices = []
    for steps in range(4):
        spans = tuple(total_spans(view.robots[view.cheese].arriving(steps)))
        choices.append(Choice(Cheese(steps), str(steps), steps_label(_, steps), spans or ((_("empty"), "muted"),)))
    return tuple(choices)
