"""Tells a player, once, what they did not see happen."""

from collections.abc import Iterator
from contextlib import contextmanager

from ratti_values.lobby import News, NewsKind

from ...ports.frontend import Frontend
from ...ports.lobby import Lobby
from ...words.news import news_message

MOST_IN_THE_LOBBY = 2


class NewsReader:
    """Shows a player their news: a little among the lobby's notices, and more on a page of its own.

    Someone who waits to be paired may have a table at any moment, so theirs is kept for later.
    """

    def __init__(self, frontend: Frontend, lobby: Lobby) -> None:
        self._frontend, self._lobby = frontend, lobby
        self._in_the_lobby: list[News] = []

    def lines(self) -> list[str]:
        _, open_codes = self._frontend.preferences.words, {each.code for each in self._lobby.challenges.received}
        current = [
            news for news in self._in_the_lobby if news.kind is not NewsKind.CHALLENGED or news.code in open_codes
        ]
        return [_(news_message(news)) for news in current]

    @property
    def overflow(self) -> int:
        """How many items find no room in the lobby."""
        untold = 0 if self._lobby.waiting else len(self._lobby.inbox.untold)
        return untold if untold and self._frontend.visual and len(self.lines()) + untold > MOST_IN_THE_LOBBY else 0

    async def show_page(self) -> None:
        if self._lobby.inbox.untold:
            _ = self._frontend.preferences.words
            await self._frontend.menu(
                _("While you were away"), [_(news_message(news)) for news in self._lobby.inbox.take()]
            )

    @contextmanager
    def following(self) -> Iterator[None]:
        """Takes in news while the lobby is in view. What it showed counts as read once the player does something."""
        self._take()
        stop = self._lobby.changed.listen(self._take)
        try:
            yield
        finally:
            stop()
            self._in_the_lobby = []

    def _take(self) -> None:
        if not (self._lobby.waiting or self._lobby.table or self.overflow) and (fresh := self._lobby.inbox.take()):
            self._in_the_lobby += fresh
            self._lobby.changed.fire()
