"""The lobby, described."""

from collections.abc import Sequence
from functools import lru_cache

from ratti_engine.deck_file import standard_deck
from ratti_engine.events import Reason
from ratti_values.lobby import GameSummary, Overview, Person
from ratti_values.standings import Standing
from ratti_values.terms import Terms

from ..i18n import N_, Translator
from ..ports.lobby import Lobby
from .names import clock_label, marked, short_names
from .story import remark_text

MOST_LISTED = 50
_ACTIVITIES = {
    "lobby": N_("in the lobby"),
    "waiting": N_("waiting"),
    "playing": N_("playing"),
    "watching": N_("watching"),
}


def rating_label(rating: int, provisional: bool) -> str:
    return f"{rating}?" if provisional else str(rating)


def person_label(_: Translator, person: Person) -> str:
    name = marked(_, person.name, person.kind)
    return name if person.rating is None else f"{name} {rating_label(person.rating, person.provisional)}"


def game_label(_: Translator, game: GameSummary) -> str:
    names = short_names(_, game.players)
    if game.reason is None:
        return _(
            "{first} ({first_life}) v {second} ({second_life}), turn {turn}",
            first=names[0],
            second=names[1],
            first_life=game.life[0],
            second_life=game.life[1],
            turn=game.turn,
        )
    if game.winner is not None:
        return _("{winner} beat {loser}", winner=names[game.winner], loser=names[1 - game.winner])
    if game.reason is Reason.VOID:
        return _("{first} v {second}: void", first=names[0], second=names[1])
    return _("{first} tied with {second}", first=names[0], second=names[1])


def terms_label(_: Translator, terms: Terms) -> str:
    return f"{clock_label(_, terms.clock)}, {_('rated') if terms.rated else _('unrated')}"


def terms_lines(_: Translator, terms: Terms) -> list[str]:
    return [terms_label(_, terms), _("Others may watch") if terms.watchable else _("Nobody may watch")]


def leaderboard_notes(_: Translator, standings: Sequence[Standing]) -> list[str]:
    if any(standing.provisional for standing in standings):
        return [_("A rating with ? is provisional: it needs more games, or more opponents.")]
    return [] if standings else [_("Nobody is on the leaderboard yet.")]


def standing_label(_: Translator, standing: Standing) -> str:
    return _(
        "{name}: rating {rating}, won {wins}, lost {losses}, tied {ties}",
        name=_("{name} (program)", name=standing.name) if standing.program else standing.name,
        rating=rating_label(standing.rating, standing.provisional),
        wins=standing.wins,
        losses=standing.losses,
        ties=standing.ties,
    )


@lru_cache(maxsize=8)
def overview_lists(_: Translator, overview: Overview) -> tuple[tuple[str, tuple[str, ...]], ...]:
    """Games, people and results, each as a title and its lines."""
    games = [game_label(_, game) for game in overview.games[:MOST_LISTED]]
    people = [f"{person_label(_, one)}, {_(_ACTIVITIES[one.activity])}" for one in overview.people[:MOST_LISTED]]
    results = [game_label(_, game) for game in overview.results]
    return (
        (_("Games: {count}", count=len(overview.games)), tuple(games) or (_("No game is running."),)),
        (_("Here: {count}", count=len(overview.people)), tuple(people) or (_("Nobody is here."),)),
        (_("Recent results"), tuple(results) or (_("No game has finished yet."),)),
    )


def news_lines(_: Translator, lobby: Lobby) -> list[str]:
    lines = [line for title, listed in overview_lists(_, lobby.overview) for line in (f"{title}.", *listed, "")]
    return lines + [remark_text(_, remark) for remark in (lobby.chat.remarks if lobby.chat else [])]


def status_lines(_: Translator, lobby: Lobby) -> list[str]:
    """What concerns this visitor now."""
    lines = [
        _("{name} challenges you ({terms}).", name=challenge.host, terms=terms_label(_, challenge.terms))
        for challenge in lobby.challenges
    ]
    if invitation := lobby.invitation:
        if invitation.challenged:
            lines.append(_("Waiting for {name} to answer your challenge.", name=invitation.challenged))
        else:
            lines += [_("Your table is ready. Send a friend this line:"), lobby.ssh_line(f"join {invitation.code}")]
    if lobby.pairing_delay:
        lines.append(_(lobby.pairing_delay))
    elif lobby.waiting:
        lines.append(_("Waiting for an opponent. Play a bot meanwhile, and we will tell you when a person comes."))
    if not lobby.invitation:
        lines += [_(notice) for notice in lobby.notices() if notice != lobby.pairing_delay]
        if lobby.deck != standard_deck():
            lines.append(_("This server plays with its own deck: {name}.", name=lobby.deck.name))
    return lines
