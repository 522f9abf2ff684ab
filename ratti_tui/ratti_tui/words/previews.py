"""What would follow a move, in plain words. The engine works it out; this only reads the events."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import count

from ratti_engine import Action, Card, Cheese, Deck, Draw, Game, Play, Rotate, View
from ratti_engine import events as ev
from ratti_engine.actions import CHEESE_CHOICES
from ratti_engine.analysis.forecast import Branch, opening_attack, preview, preview_rotation
from ratti_engine.cards import Kind

from ..i18n import Translator
from .names import attack_label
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
        return _("Danger: their next rotation hits you ({score}).", score=attack_label(_, attack))
    return _("Danger: cheese lets their next rotation hit you.") if _cheese_threat(view, view.seat) else ""


def _cheese_threat(view: View, me: int) -> bool:
    if Card.C not in view.robots[1 - me].arriving():
        return False
    guess = Game.from_view(rotation(view, 1 - me)[0].view, seed=0)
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
        return f"{_steps(_, [action.steps])}: {outcome(_, view.seat, preview(view, action))}"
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
        rest = _summary(_, me, chain[sure:], with_score=not sure) if chain[sure:] else _how_it_stops(_, branch)
        chances[rest] += round(1000 * branch.chance)
    ways = [f"{way} ({chance / 1000:.0%})" for way, chance in chances.most_common(MOST_WAYS)]
    text = f", {_('or')} ".join([*ways, *([_("something else")] if len(chances) > MOST_WAYS else [])]) + "."
    losing = sum(branch.chance for branch in branches if branch.view.winner == 1 - me)
    if losing and len(chances) > MOST_WAYS:
        text += " " + _("Your risk of losing is {chance}.", chance=f"{losing:.0%}")
    return _("{outcome}. Then {ways}", outcome=_summary(_, me, chains[0][:sure]), ways=text) if sure else text


def _how_it_stops(_: Translator, branch: Branch) -> str:
    is_flipped = any(isinstance(event, ev.Flipped) for event in branch.events)
    return _("a flip stops the chain") if is_flipped else _("it ends there")


def cheese_line(_: Translator, view: View, action: Action) -> str:
    """Says which cheese choices set something off, if one is owed now or `action` most likely leads to one."""
    if view.cheese is None and isinstance(action, Rotate) and view.seat is not None:
        view = likeliest(rotation(view, view.seat)).view
    if view.cheese is None:
        return ""
    alike: dict[str, list[int]] = defaultdict(list)
    for choice in CHEESE_CHOICES:
        alike[_gist(_, view, choice)].append(choice.steps)
    choices = "; ".join(
        _("with {steps} {gist}", steps=_steps(_, steps), gist=gist) for gist, steps in alike.items() if gist
    )
    choices = choices or _("nothing fires, whatever the steps")
    if view.cheese == view.seat:
        return _("Your cheese: {choices}.", choices=choices)
    return _("Their cheese: {choices}.", choices=choices)


def _steps(_: Translator, counts: Sequence[int]) -> str:
    last = _.plural("{count} step", "{count} steps", counts[-1])
    return f"{', '.join(map(str, counts[:-1]))} {_('or')} {last}" if counts[1:] else last


def _gist(_: Translator, view: View, choice: Cheese) -> str:
    """Says how a cheese choice opens, which is certain, and the worst that its chain can do to the chooser."""
    assert view.seat is not None
    branches, me = preview(view, choice), view.seat
    if not (links := _links(branches[0])):
        return ""
    winners = {branch.view.winner for branch in branches}
    if winners in ({0}, {1}):
        return _("you win") if winners == {me} else _("you lose")
    if isinstance(links[0], ev.Ate):
        return _("there is more cheese")
    opening = _clause(_, me, links[0])
    if 1 - me in winners:
        return _("{opening}, and you can lose", opening=opening)
    struck = any(isinstance(event, ev.Hit) and event.seat == me for branch in branches for event in branch.events)
    return _("{opening}, and they can hit back", opening=opening) if struck and view.cheese == me else opening


def _summary(_: Translator, me: int, links: Links, *, with_score: bool = True) -> str:
    """Sums a chain up. Only its opening attack gets its figures, since those can be checked on the board."""
    clauses = [_clause(_, me, link) for link in links]
    if len(clauses) <= MOST_CLAUSES:
        if with_score and links and isinstance(links[0], ev.Attacked):
            clauses[0] += f" ({attack_label(_, links[0])})"
        if len(clauses) > 1:
            return _("{first} and {last}", first=", ".join(clauses[:-1]), last=clauses[-1])
        return clauses[0] if clauses else _("nothing fires")
    hitters = [link.seat for link in links if isinstance(link, ev.Attacked) and link.hits]
    text = _(
        "a long chain costs them {theirs} life and you {mine}", theirs=hitters.count(me), mine=hitters.count(1 - me)
    )
    return text if isinstance(links[-1], ev.Attacked) else f"{text}, {clauses[-1]}"


def _clause(_: Translator, me: int, link: ev.Attacked | ev.Ate | ev.Ended) -> str:
    if isinstance(link, ev.Ended):
        return _("it is a tie") if link.winner is None else _("you win") if link.winner == me else _("you lose")
    if isinstance(link, ev.Ate):
        return _("you get cheese") if link.seat == me else _("they get cheese")
    if link.seat == me:
        return _("you hit") if link.hits else _("they block")
    return _("they hit back") if link.hits else _("you block their counter")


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
