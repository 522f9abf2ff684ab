"""Saying something in the lobby or at a table."""

from ratti_values.lobby import TALK, News, NewsKind

from ...store.games import games
from ...store.games.games import GameRow
from ...store.lobby import remarks
from ...store.lobby.remarks import RemarkRow
from ...store.people import news as news_rows
from ...store.transaction import Subject, Transaction
from ..challenges import blocks
from ..people import activity, news

KEPT_MS = 60_000  # only long enough for every process to pass it on
KEPT_AT_THE_TABLE, KEPT_AS_NEWS = 10, 3  # of each player's remarks in a game that waits


def say(transaction: Transaction, visitor_id: str, room: str, text: str, typed: bool) -> None:
    """Stores a remark. The room of a game's players is the game's id."""
    speaker, number = activity.visitor_row(transaction, visitor_id), remarks.latest_number(transaction) + 1
    remark = RemarkRow(number, room, speaker.player_id, speaker.name, text, typed, transaction.now, step=None)
    game = games.by_id(transaction, room)
    if game and game.waits:
        _keep(transaction, game, remark._replace(step=game.length))
    else:
        remarks.insert(transaction, remark)
    transaction.announce(Subject.TALK)


def said_since(transaction: Transaction, game_id: str, step: int) -> list[RemarkRow]:
    return remarks.since_step(transaction, game_id, step)


def _keep(transaction: Transaction, game: GameRow, remark: RemarkRow) -> None:
    """Keeps a remark for the opponent's return. It is news too, since the game may end before they open it again."""
    remarks.insert(transaction, remark)
    own = [each.number for each in remarks.since_step(transaction, game.id, 0) if each.player_id == remark.player_id]
    remarks.delete(transaction, own[:-KEPT_AT_THE_TABLE])
    opponent = next(seat for seat in game.seats if seat.player_id != remark.player_id)
    if opponent.holder_id or not opponent.player_id:
        return
    if remark.player_id not in blocks.blocked_by(transaction, opponent.player_id):
        untold = news_rows.of_players(transaction, opponent.player_id)
        earlier = [row.id for row in untold if row.kind in TALK and row.game_id == game.id]
        news_rows.delete(transaction, earlier[: 1 - KEPT_AS_NEWS])
        item = News(NewsKind.TYPED if remark.typed else NewsKind.SAID, remark.speaker, game.id, text=remark.text)
        news.keep(transaction, opponent.player_id, remark.player_id, item)
