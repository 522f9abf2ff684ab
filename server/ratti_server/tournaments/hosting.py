"""What a host may do, and the operator too."""

from ratti_engine.errors import Refusal
from ratti_engine.text import clean, clean_name, fits
from ratti_values.tournaments import (
    LONGEST_HOST_LINE,
    LONGEST_NAME,
    MOST_DAYS_AHEAD,
    Attendance,
    Ending,
    Format,
    Outcome,
    Plan,
    Stage,
)

from ..club import codes
from ..club.challenges import challenges
from ..club.people import activity
from ..config import Config, Limits
from ..store.lobby.visitors import VisitorRow
from ..store.names import name_key
from ..store.tournaments import bouts, entrants, tournaments
from ..store.tournaments.tournaments import TournamentRow
from ..store.transaction import Subject, Transaction
from . import entering, slow, state
from .state import TournamentState

DAY_MS = 24 * 3600 * 1000


def host(transaction: Transaction, visitor_id: str, config: Config, plan: Plan) -> str:
    """Makes a tournament, with the visitor as its host, and returns its code."""
    visitor = activity.visitor_row(transaction, visitor_id)
    if not visitor.has_account:
        raise Refusal(
            "Hosting a tournament needs an SSH key. Make one with ssh-keygen, and connect with a name of your own.",
            code="needs_key",
        )
    if plan.starts_utc is not None and not -DAY_MS / 24 < plan.starts_utc - transaction.utc <= MOST_DAYS_AHEAD * DAY_MS:
        raise Refusal("A tournament starts within the next {count} days.", code="bad_request", count=MOST_DAYS_AHEAD)
    _check_room(transaction, config.limits, visitor)
    most = config.limits.tournaments_a_day
    if tournaments.count_hosted(transaction, visitor.player_id, transaction.utc - DAY_MS) >= most:
        raise Refusal("You can host {count} tournaments in a day.", code="too_many_tournaments", count=most)
    row = TournamentRow(
        code=challenges.new_code(transaction),
        host_id=visitor.player_id,
        host_name=visitor.name,
        network=visitor.network,
        name=clean(plan.name, LONGEST_NAME),
        format=plan.format,
        rounds=plan.rounds,
        minutes=plan.minutes,
        seconds=plan.clock.seconds,
        increment=plan.clock.increment,
        rated=plan.rated,
        public=plan.public,
        programs=plan.programs,
        pause=plan.pause,
        starts_utc=plan.starts_utc,
        made_utc=transaction.utc,
    )
    tournaments.insert(transaction, row)
    state.change_stage(transaction, row)
    return row.code


def _check_room(transaction: Transaction, limits: Limits, visitor: VisitorRow) -> None:
    unfinished, code = tournaments.unfinished(transaction), "too_many_tournaments"
    if (own := sum(row.host_id == visitor.player_id for row in unfinished)) >= limits.own_tournaments:
        raise Refusal("You host {count} tournaments, which is the limit. End one first.", code=code, count=own)
    if visitor.network and sum(row.network == visitor.network for row in unfinished) >= limits.posted_per_address:
        raise Refusal("Too many tournaments are hosted from your address. Try again when one has ended.", code=code)
    if len(unfinished) >= limits.tournaments:
        raise Refusal("This server holds all the tournaments that it can. Try again when one has ended.", code=code)


def hosted(transaction: Transaction, visitor_id: str | None, code: str) -> TournamentRow:
    """Finds a tournament, and refuses anyone but its host. In this file a `visitor_id` of None is the operator."""
    row = state.find(transaction, code)
    if visitor_id and activity.visitor_row(transaction, visitor_id).player_id != row.host_id:
        raise Refusal("Only its host can do that.", code="not_host")
    return row


def start(transaction: Transaction, visitor_id: str | None, code: str) -> None:
    row = hosted(transaction, visitor_id, code)
    state.require_unfinished(row)
    if row.stage is Stage.OPEN:
        if len(TournamentState.of(transaction, row).attending(Attendance.IN)) < 2:
            raise Refusal("A tournament needs two players to start.", code="too_few_players")
        state.begin(transaction, row)
    elif row.held_at is not None:
        start_round(transaction, visitor_id, code)


def hold(transaction: Transaction, visitor_id: str | None, code: str) -> None:
    """Keeps the next round of a Swiss, or a start at a set time, from coming until the host says."""
    row = hosted(transaction, visitor_id, code)
    if row.stage is not Stage.OPEN or row.starts_utc is None:
        _require_next_round(transaction, row)
    state.save(transaction, row._replace(held_at=transaction.now))


def start_round(transaction: Transaction, visitor_id: str | None, code: str) -> None:
    """Lifts a hold. Between rounds the next one starts at once; during one, it comes after the usual pause."""
    row = hosted(transaction, visitor_id, code)
    if row.stage is Stage.OPEN:
        start(transaction, visitor_id, code)
    else:
        _require_next_round(transaction, row)
        state.save(transaction, row._replace(held_at=None, released_at=transaction.now))


def _require_next_round(transaction: Transaction, row: TournamentRow) -> None:
    state.require_unfinished(row)
    if row.stage is Stage.OPEN:
        raise Refusal("It has no set time, so it already waits for its host.", code="no_next_round")
    if not TournamentState.of(transaction, row).has_next_round:
        raise Refusal("That tournament has no next round.", code="no_next_round")


def send_line(transaction: Transaction, visitor_id: str | None, code: str, text: str) -> None:
    """Sends a line to every entrant and to the wall, in place of the last. An empty one takes that down."""
    row, line = hosted(transaction, visitor_id, code), clean(text, LONGEST_HOST_LINE)
    state.require_unfinished(row)
    if not fits(text, LONGEST_HOST_LINE):
        raise Refusal(
            "The line has room for {count} characters, and was not sent.",
            code="bad_request",
            count=LONGEST_HOST_LINE,
        )
    state.save(transaction, row._replace(host_line=line, host_line_at=transaction.now))
    for entrant in entrants.of_tournament(transaction, row.code):
        transaction.announce(Subject.PLAYER, entrant.player_id)


def end(transaction: Transaction, visitor_id: str | None, code: str) -> None:
    row = hosted(transaction, visitor_id, code)
    state.require_unfinished(row)
    state.finish(transaction, row, Ending.ENDED_EARLY)


def add_round(transaction: Transaction, visitor_id: str | None, code: str, config: Config) -> None:
    """Adds a round to a Swiss, and opens it again if it has just finished."""
    now = TournamentState.of(transaction, hosted(transaction, visitor_id, code))
    if not now.may_add_round(transaction.utc, config.timing):
        raise Refusal(
            "A round can be added to a Swiss that is under way or was just played out, until everyone has met.",
            code="no_more_rounds",
        )
    if now.row.stage is Stage.FINISHED and visitor_id:
        _check_room(transaction, config.limits, activity.visitor_row(transaction, visitor_id))
    row = now.row._replace(rounds=now.rounds + 1)
    (state.begin if row.stage is Stage.FINISHED else state.save)(transaction, row)


def remove(transaction: Transaction, visitor_id: str | None, code: str, name: str) -> None:
    """Removes an entrant for good. They rank last, and their results stand for their opponents."""
    row = hosted(transaction, visitor_id, code)
    named = [each for each in entrants.of_tournament(transaction, row.code) if name_key(each.name) == name_key(name)]
    if not (name and named):
        raise Refusal("Nobody in that tournament is called {name}.", code="unknown_player", name=clean_name(name))
    meant = next((each for each in named if each.name == name), named[0])  # guests may differ only in letter case
    if row.format is Format.SLOW:
        slow.forfeit_games(transaction, meant)
    entering.set_attendance(transaction, meant, Attendance.REMOVED)
    _rank_again(transaction, row)


def remove_absent(transaction: Transaction, visitor_id: str | None, code: str) -> int:
    """Withdraws every entrant who is away, and returns how many. Unlike someone removed by name, they may return."""
    row = hosted(transaction, visitor_id, code)
    state.require_unfinished(row)
    state.require_live(row)
    away = entering.absent(transaction, entrants.of_tournament(transaction, row.code))
    for entrant in away:
        entering.take_place_from(transaction, entrant)
    return len(away)


def correct(transaction: Transaction, visitor_id: str | None, code: str, game_id: str, result: Outcome) -> None:
    """Corrects a game's result in the standings. Ratings and the game's record do not change."""
    row, wanted = hosted(transaction, visitor_id, code), codes.as_typed(game_id)
    bout = next((each for each in bouts.of_tournament(transaction, row.code) if each.game_id == wanted), None)
    if bout is None:
        raise Refusal("That tournament has no such game.", code="unknown_game")
    if bout.outcome is None:
        raise Refusal("That game is still running.", code="unfinished")
    bouts.save(transaction, bout._replace(correction=None if result is bout.outcome else result))
    state.save(transaction, row)
    _rank_again(transaction, row)


def _rank_again(transaction: Transaction, row: TournamentRow) -> None:
    if row.stage is Stage.FINISHED:
        state.store_ranks(transaction, row)
