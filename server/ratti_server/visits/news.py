"""A person's news, each item told once."""

from ratti_values.lobby import TALK, News, NewsKind

from ..club import summaries
from ..club.people import news
from ..live.hub import Hub
from ..live.visitor import Visitor
from ..store.people.news import NewsRow


class OwnInbox:
    def __init__(self, hub: Hub, visitor: Visitor) -> None:
        self._hub, self._visitor = hub, visitor
        self._told: set[str] = set()  # the store may not have heard yet

    def _untold_rows(self) -> list[NewsRow]:
        rows = self._visitor.affairs.news
        self._told &= {row.id for row in rows}
        hidden = (NewsKind.CHALLENGED, *TALK) if self._visitor.muted else ()
        return [row for row in rows if row.id not in self._told and row.kind not in hidden]

    @property
    def untold(self) -> list[News]:
        return [summaries.news(row) for row in self._untold_rows()]

    def take(self, only: NewsKind | None = None) -> list[News]:
        if rows := [row for row in self._untold_rows() if only in (None, row.kind)]:
            ids = [row.id for row in rows]
            self._told.update(ids)
            self._hub.background.start(self._hub.database.write(news.mark_told, self._visitor.row.player_id, ids))
        return [summaries.news(row) for row in rows]
