"""The lobby, described."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from ratti_engine.deck_file import standard_deck
from ratti_engine.events import Reason
from ratti_engine.record import PlayerKind
from ratti_values.lobby import Activity, GameSummary, Overview, Person
from ratti_values.terms import Challenge
from ratti_values.tournaments import Attendance, Stage

from ..i18n import N_, Translator
from ..ports.lobby import Lobby
from ..ports.table import Table
from .addresses import way_lines
from .my_games import challenge_label, my_game_label
from .names import listed_names, marked
from .story import remark_text
from .tournaments import host_lines, listed_label
from .tournaments import title as tournament_title

MOST_IN_STATUS = 3  # challenges, and games
_ACTIVITIES = {
    Activity.LOBBY: N_("in the lobby"),
    Activity.WAITING: N_("waiting"),
    Activity.PLAYING: N_("playing"),
    Activity.WATCHING: N_("watching"),
}


class Named(NamedTuple):
    """A player whom a line names."""

    name: str
    kind: PlayerKind


def named_in(game: GameSummary) -> tuple[Named, ...]:
    """Returns those of a game's players who can be looked up: neither bots nor deleted accounts."""
    return tuple(Named(each.name, each.kind) for each in game.players if each.name and each.kind is not PlayerKind.BOT)


def rating_label(rating: int, provisional: bool) -> str:
    return f"{rating}?" if provisional else str(rating)


def person_label(_: Translator, person: Person) -> str:
    name = marked(_, person.name, person.kind)
    return name if person.rating is None else f"{name} {rating_label(person.rating, person.provisional)}"


def game_label(_: Translator, game: GameSummary) -> str:
    names = listed_names(_, game.players)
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


@lru_cache(maxsize=8)
def overview_lists(_: Translator, overview: Overview) -> tuple[tuple[str, tuple[str, ...]], ...]:
    """Games, people and results, each as a title and its lines."""
    games = [game_label(_, game) for game in overview.games]
    people = [f"{person_label(_, one)}, {_(_ACTIVITIES[one.activity])}" for one in overview.people]
    results = [game_label(_, game) for game in overview.results]
    return (
        (_("Games: {count}", count=overview.game_count), tuple(games) or (_("No game is running."),)),
        (_("Here: {count}", count=overview.people_count), tuple(people) or (_("Nobody is here."),)),
        (_("Recent results"), tuple(results) or (_("No game has finished yet."),)),
    )


def overview_lines(_: Translator, lobby: Lobby) -> list[str]:
    lines = [line for title, listed in overview_lists(_, lobby.overview) for line in (f"{title}.", *listed, "")]
    if leaders := [person_label(_, person) for person in lobby.overview.leaders[:3]]:
        lines += [f"{_('Leaderboard')}: {', '.join(leaders)}.", ""]
    if tournaments := [listed_label(_, each) for each in lobby.overview.tournaments]:
        lines += [f"{_('Tournaments')}.", *tournaments, ""]
    return lines + [remark_text(_, remark) for remark in (lobby.chat.remarks if lobby.chat else [])]


def table_title(_: Translator, table: Table | None) -> str:
    """Says whose game a large lobby is showing."""
    if table is None:
        return _("No game is running.")
    if all(player.kind is PlayerKind.BOT for player in table.players):
        return _("An exhibition between two bots")
    first, second = listed_names(_, table.players)
    return _("Live: {first} v {second}", first=first, second=second)


def open_tables(lobby: Lobby) -> list[Challenge]:
    """Lists the live challenges that the player has made, for which they must stay here."""
    return [challenge for challenge in lobby.challenges.made if not challenge.terms.is_slow]


def _is_surely_away(overview: Overview, name: str) -> bool:
    return overview.people_count == len(overview.people) and all(person.name != name for person in overview.people)


def status_lines(_: Translator, lobby: Lobby, news: Sequence[str]) -> list[tuple[str, bool]]:
    """Returns what concerns this visitor now, each line with whether it asks for attention."""
    live = [challenge for challenge in lobby.challenges.received if not challenge.terms.is_slow]
    pressing = [f"{challenge_label(_, challenge, lobby.me.name)}." for challenge in live[:MOST_IN_STATUS]]
    tables = open_tables(lobby)
    for table in tables[-1:]:
        if table.challenged and _is_surely_away(lobby.overview, table.challenged):
            pressing.append(_("{name} is not here. Your challenge waits until you both are.", name=table.challenged))
        elif table.challenged:
            pressing.append(_("Waiting for {name} to answer your challenge.", name=table.challenged))
        else:
            pressing += [_("Your table is ready. Send a friend this line:"), *way_lines(_, lobby.way_in(table.command))]
    if lobby.pairing_delay:
        pressing.append(_(lobby.pairing_delay))
    elif lobby.waiting:
        pressing.append(_("Waiting for an opponent. Play a bot meanwhile, and we will tell you when a person comes."))
    due = [game for game in lobby.my_games if game.my_move and game.waits]
    pressing += [f"{my_game_label(_, game)}." for game in due[:MOST_IN_STATUS]]
    pressing += map(_, host_lines(lobby.tournaments.mine))
    for each in lobby.tournaments.mine:
        if each.attendance is Attendance.PAUSED:
            pressing.append(_("You are paused in {name}.", name=tournament_title(_, each.name, each.format)))
    other = [] if tables else [_(notice) for notice in lobby.notices() if notice != lobby.pairing_delay]
    if not tables and lobby.deck != standard_deck():
        other.append(_("This server plays with its own deck: {name}.", name=lobby.deck.name))
    lines = [*((line, True) for line in (*pressing, *news)), *((line, False) for line in other)]
    if notice := lobby.overview.club.notice:
        lines.append((_("Notice: {text}", text=notice), True))
    return lines


def what_waits(_: Translator, lobby: Lobby) -> str:
    """Says the most pressing thing in a few words, for a window with no room for more."""
    if any(game.my_move and game.waits for game in lobby.my_games):
        return _("Your game waits for your move!")
    is_entered = any(each.attendance is Attendance.IN and each.is_live for each in lobby.tournaments.mine)
    if lobby.waiting or open_tables(lobby) or is_entered:
        return _("Your game may begin at any moment.")
    return _("Someone has challenged you.") if lobby.challenges.received else ""


def open_tournament_lines(_: Translator, lobby: Lobby) -> list[str]:
    """Names a public tournament that takes entries, and the ways to enter. One that has yet to start comes first."""
    open_ones = [each for each in lobby.overview.tournaments if each.stage is Stage.OPEN or each.is_live]
    listed = min(open_ones, key=lambda each: each.is_live, default=None)
    if listed is None:
        return []
    sentence = N_("{name} is open: {line}") if listed.stage is Stage.OPEN else N_("{name} is under way: {line}")
    way = lobby.way_in(f"tournament {listed.code}", on_wall=True)
    return way_lines(_, way, sentence, name=tournament_title(_, listed.name, listed.format))


class Leader(NamedTuple):
    rank: int
    name: str
    kind: PlayerKind
    figure: str  # points, or a rating


def leaders(_: Translator, overview: Overview) -> tuple[str, list[Leader]]:
    """Returns the title and the top of today's season, once anyone has played in it, or else of the leaderboard."""
    if (season := overview.season) and season.places:
        kinds = {True: PlayerKind.PROGRAM, False: PlayerKind.PERSON}
        return season.name, [
            Leader(each.rank, each.name, kinds[each.program], str(each.points)) for each in season.places
        ]
    rated = enumerate(overview.leaders, 1)
    return _("Leaderboard"), [
        Leader(rank, one.name, one.kind, rating_label(one.rating or 0, one.provisional)) for rank, one in rated
    ]
