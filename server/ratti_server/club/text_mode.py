"""A connection that goes from the screens to text mode."""

from ..store.transaction import Transaction
from .people import connections


def switch(transaction: Transaction, visitor_id: str) -> None:
    """Gives its player text mode's longer time for a first move, from the next game on."""
    connections.save(transaction, connections.get(transaction, visitor_id)._replace(text_mode=True))
