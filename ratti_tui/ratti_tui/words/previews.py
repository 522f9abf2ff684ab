"""What would follow a move, in plain words. The engine works it out; this only reads the events."""

import random
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import count

from ratti_engine import Action, Card, Cheese, Deck, Draw, Play, Rotate, View
from ratti_engine import events as ev
from ratti_engine.actions import CHEESE_CHOICES
from ratti_engine.analysis.forecast import Branch, imagine, opening_attack, preview, preview_rotation
from ratti_engine.cards import Kind

from ..i18n import Translator
from .story import Names, narrate

MOST_CLAUSES = 3  # a longer chain is summed up
MOST_WAYS = 2
Links = tuple[ev.Attacked | ev.Ate | ev.Ended, ...]


@lru_cache(maxsize=256)
def rotation(view: View, seat: int) -> list[Branch]:
    return preview_rotation(view, seat)


def threat(view: View) -> ev.Attacked | None:
    """Returns the opponent's attack, if their next rotation would hit the viewer."""
    attack = None if view.seat is None or view.is_over else opening_attack(view, 1 - view.seat)
    return attack if attack and attack.hits else None


def warning(_: Translator, view: View) -> str:
    if view.seat is None or view.is_over or view.cheese is not None:
        return ""
    if attack := threat(view):
        return _(
            "Danger: their next rotation hits you ({attack}:{defence}).", attack=attack.attack, defence=attack.defence
        )
    return _("Danger: cheese lets their next rotation hit you.") if _cheese_threat(view, view.seat) else ""


def _cheese_threat(view: View, me: int) -> bool:
    if Card.C not in view.robots[1 - me].arriving():
        return False
    guess = imagine(rotation(view, 1 - me)[0].view, random.Random(0))
    for steps in range(4):
        attacks = [event for event in guess.fork().apply(Cheese(steps)) if isinstance(event, ev.Attacked)]
        if attacks and attacks[0].hits:
            return True
    return False


def describe(_: Translator, view: View, action: Action) -> str:
    """Says in one line what an action would do, for the viewer, who must act."""
    assert view.seat is not None
    if isinstance(action, Draw):
        return _("Draw: you take the top card of the pile.")
    if isinstance(action, Play):
        return _describe_play(_, view, action)
    if isinstance(action, Cheese):
        lead = _.plural("{count} step", "{count} steps", action.steps)
        return f"{lead}: {outcome(_, view.seat, preview(view, action))}"
    return f"{_('Rotate')}: {outcome(_, view.seat, rotation(view, view.seat))}"


def _describe_play(_: Translator, view: View, play: Play) -> str:
    assert view.seat is not None
    after = view.after(ev.Played(view.seat, play.card, play.slot))
    distance = view.robots[view.seat].spin.arriving(play.slot)
    if distance == 1:
        text = _(
            "Slot {slot}, next up. Rotate then: {outcome}",
            slot=play.slot,
            outcome=outcome(_, view.seat, rotation(after, view.seat)),
        )
    elif distance:
        text = _("Slot {slot} is {count} rotations from the crosshair.", slot=play.slot, count=distance)
    elif play.card.kind is Kind.SHIELD:
        text = _("At the crosshair it defends you at once.")
    else:
        text = _("At the crosshair it does nothing until it comes round again.")
    if threat(view) and not threat(after):
        return f"{text} {_('That blocks their next rotation.')}"
    return f"{text} {warning(_, after)}".strip()


def _links(branch: Branch) -> Links:
    return tuple(event for event in branch.events if isinstance(event, ev.Attacked | ev.Ate | ev.Ended))


def ranked(branches: Sequence[Branch]) -> list[Branch]:
    """Returns one branch for each chain, the likeliest first. Those that differ only in their flips are merged."""
    alike: dict[Links, list[Branch]] = defaultdict(list)
    for branch in branches:
        alike[_links(branch)].append(branch)
    merged = [replace(max(group, key=_chance), chance=sum(map(_chance, group))) for group in alike.values()]
    return sorted(merged, key=_chance, reverse=True)


def _chance(branch: Branch) -> float:
    return branch.chance


def likeliest(branches: Sequence[Branch]) -> Branch:
    """Returns a branch of the likeliest chain, with its own chance and not the merged one."""
    events = ranked(branches)[0].events
    return next(branch for branch in branches if branch.events == events)


def outcome(_: Translator, me: int, branches: Sequence[Branch]) -> str:
    """Says what is certain, and then the ways that a chain can go on, the likeliest first."""
    branches = ranked(branches)
    chains = [_links(branch) for branch in branches]
    if len(chains) == 1:
        return f"{_summary(_, me, chains[0])}."
    sure = next(index for index in count() if len({chain[index : index + 1] for chain in chains}) > 1)
    chances: Counter[str] = Counter()
    for branch, chain in zip(branches, chains, strict=True):
        rest = _summary(_, me, chain[sure:]) if chain[sure:] else _how_it_stops(_, branch)
        chances[rest] += round(1000 * branch.chance)
    text = "; ".join(f"{chance / 1000:.0%} {way}" for way, chance in chances.most_common(MOST_WAYS))
    losing = sum(branch.chance for branch in branches if branch.view.winner == 1 - me)
    if len(chances) > MOST_WAYS:
        text += "; " + (_("in all, {chance} you lose", chance=f"{losing:.0%}") + "." if losing else "…")
    else:
        text += "."
    return _("{outcome}. Then {ways}", outcome=_summary(_, me, chains[0][:sure]), ways=text) if sure else text


def _how_it_stops(_: Translator, branch: Branch) -> str:
    is_flipped = any(isinstance(event, ev.Flipped) for event in branch.events)
    return _("a flip stops the chain") if is_flipped else _("nothing more")


def cheese_line(_: Translator, view: View, action: Action) -> str:
    """Says what each cheese choice would open with, if one is owed now or `action` most likely leads to one."""
    if view.cheese is None and isinstance(action, Rotate) and view.seat is not None:
        view = likeliest(rotation(view, view.seat)).view
    if view.cheese is None:
        return ""
    choices = " · ".join(f"+{choice.steps} {_gist(_, view, choice)}" for choice in CHEESE_CHOICES)
    return (
        _("Your cheese: {choices}", choices=choices)
        if view.cheese == view.seat
        else _("Their cheese: {choices}", choices=choices)
    )


def _gist(_: Translator, view: View, choice: Cheese) -> str:
    links = [event for event in likeliest(preview(view, choice)).events if isinstance(event, ev.Attacked | ev.Ate)]
    if not links:
        return _("nothing")
    if isinstance(first := links[0], ev.Ate):
        return _("cheese")
    return f"{_('hits') if first.hits else _('blocked')} {first.attack}:{first.defence}{'…' if links[1:] else ''}"


def _summary(_: Translator, me: int, links: Links) -> str:
    clauses = _clauses(_, me, links)
    if len(clauses) <= MOST_CLAUSES:
        return ", ".join(clauses) or _("nothing fires")
    hitters = [link.seat for link in links if isinstance(link, ev.Attacked) and link.hits]
    text = _(
        "a long chain, with {theirs} hits on them and {mine} on you",
        theirs=hitters.count(me),
        mine=hitters.count(1 - me),
    )
    return text if isinstance(links[-1], ev.Attacked) else f"{text}, {clauses[-1]}"


def _clauses(_: Translator, me: int, events: Sequence[ev.Event]) -> list[str]:
    clauses = []
    for event in events:
        match event:
            case ev.Attacked(seat, attack, defence):
                if seat == me:
                    clause = _("you hit") if event.hits else _("they block")
                else:
                    clause = _("they hit back") if event.hits else _("you block their counter")
                clauses.append(f"{clause} ({attack}:{defence})")
            case ev.Ate(seat):
                clauses.append(_("you get cheese") if seat == me else _("they get cheese"))
            case ev.Ended(winner):
                clauses.append(_("it is a tie") if winner is None else _("you win") if winner == me else _("you lose"))
    return clauses


def in_full(_: Translator, names: Names, deck: Deck, view: View, action: Action, you: int | None = None) -> list[str]:
    """Tells every link of every way that `action` can go."""
    assert view.seat is not None
    lines = [describe(_, view, action), warning(_, view)]
    branches = preview(view, action) if isinstance(action, Rotate | Cheese) else []
    for branch in sorted(branches, key=lambda branch: -branch.chance):
        lines.append("")
        if len(branches) > 1:
            lines.append(_("With a chance of {chance}:", chance=f"{branch.chance:.0%}"))
        lines += [line.text for line in narrate(_, names, deck, view.turn_number, branch.events, you)]
        if branch.view.cheese is not None:
            lines += [f"  {describe(_, branch.view, choice)}" for choice in CHEESE_CHOICES]
    return lines
