"""What becomes of a player's plans when they are deleted or banned."""

from ratti_values.tournaments import STAYING, Ending, Format, Stage

from ..club import deletion, open_challenges
from ..store.games import games
from ..store.tournaments import entrants, tournaments
from ..store.transaction import Transaction
from . import entering, slow, state


def call_off_plans(transaction: Transaction, player_id: str) -> int:
    """Withdraws a player's challenges and entries, and ends the tournaments that they host but have not started.

    Their games in slow tournaments are forfeited, which changes no rating: the ban of an address may be a mistake.
    It returns how many those were.
    """
    forfeited = 0
    open_challenges.remove_all(transaction, player_id)
    for _, listed in tournaments.of_players(transaction, player_id):
        row = state.find(transaction, listed.code)
        for entrant in entrants.of_tournament(transaction, row.code):
            if entrant.player_id == player_id and entrant.attendance in STAYING:
                if row.format is Format.SLOW:
                    forfeited += slow.forfeit_games(transaction, entrant)
                entering.leave(transaction, entrant)
        if row.host_id == player_id and row.stage is Stage.OPEN:
            state.finish(transaction, row, Ending.ENDED_EARLY)
    return forfeited


def delete_account(transaction: Transaction, account_id: str) -> None:
    for game in games.unfinished(transaction, account_id):
        games.lock(transaction, game.id)  # games are locked before entrants, as a ruling locks them
    deletion.resign_games(transaction, account_id)  # first, so that nobody escapes a rated loss
    call_off_plans(transaction, account_id)
    deletion.delete_account(transaction, account_id)
