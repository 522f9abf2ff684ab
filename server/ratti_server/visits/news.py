"""A person's news, each item told once."""

from ratti_values.lobby import TALK, News, NewsKind

from ..club import summaries
from ..club.people import news
from ..live.services import Services, Visitor


class OwnInbox:
    def __init__(self, services: Services, visitor: Visitor) -> None:
        self._services, self._visitor = services, visitor
        self._told: set[str] = set()  # the store may not have heard yet

    def _untold(self) -> dict[str, News]:
        rows = self._visitor.affairs.news
        self._told &= {row.id for row in rows}
        hidden = (NewsKind.CHALLENGED, *TALK) if self._visitor.muted else ()
        return {row.id: summaries.news(row) for row in rows if row.id not in self._told and row.kind not in hidden}

    @property
    def untold(self) -> list[News]:
        return list(self._untold().values())

    def take(self, only: NewsKind | None = None) -> list[News]:
        if taken := {key: item for key, item in self._untold().items() if only in (None, item.kind)}:
            self._told.update(taken)
            self._services.start(self._services.write(news.mark_told, self._visitor.row.player_id, list(taken)))
        return list(taken.values())
