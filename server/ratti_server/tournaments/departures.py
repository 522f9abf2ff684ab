"""What becomes of a player's plans when they are deleted or banned."""

from ratti_values.tournaments import STAYING, Ending, Stage

from ..club import deletion, open_challenges
from ..store.games import games
from ..store.tournaments import entrants, tournaments
from ..store.transaction import Transaction
from . import entering, state


def call_off_plans(transaction: Transaction, player_id: str) -> None:
    """Withdraws a player's challenges and entries, and ends the tournaments that they host but have not started."""
    open_challenges.remove_all(transaction, player_id)
    for _, listed in tournaments.of_players(transaction, player_id):
        row = state.find(transaction, listed.code)
        for entrant in entrants.of_tournament(transaction, row.code):
            if entrant.player_id == player_id and entrant.attendance in STAYING:
                entering.leave(transaction, entrant)
        if row.host_id == player_id and row.stage is Stage.OPEN:
            state.finish(transaction, row, Ending.ENDED_EARLY)


def delete_account(transaction: Transaction, account_id: str) -> None:
    for game in games.unfinished(transaction, account_id):
        games.lock(transaction, game.id)  # games are locked before entrants, as a ruling locks them
    call_off_plans(transaction, account_id)
    deletion.delete_account(transaction, account_id)
