"""Tells a player, once, what they did not see happen."""

from collections.abc import Iterator
from contextlib import contextmanager

from ..i18n import Message
from ..ports.frontend import Frontend
from ..ports.lobby import Lobby
from ..words.news import news_message

MOST_IN_THE_LOBBY = 2


class NewsReader:
    """A little goes among the lobby's notices, and more gets a page of its own.

    Someone who waits to be paired may have a table at any moment, so theirs is kept for later.
    """

    def __init__(self, frontend: Frontend, lobby: Lobby) -> None:
        self._frontend, self._lobby = frontend, lobby
        self.latest: list[Message] = []

    async def tell_backlog(self) -> None:
        if len(self._lobby.inbox.untold) > MOST_IN_THE_LOBBY and not self._lobby.waiting:
            _ = self._frontend.preferences.words
            await self._frontend.menu(
                _("While you were away"), [_(news_message(news)) for news in self._lobby.inbox.take()]
            )

    @contextmanager
    def following(self) -> Iterator[None]:
        """While the lobby is in view."""
        self._take()
        stop = self._lobby.changed.listen(self._take)
        try:
            yield
        finally:
            stop()

    def _take(self) -> None:
        if not (self._lobby.waiting or self._lobby.table) and (fresh := self._lobby.inbox.take()):
            self.latest = [*self.latest, *map(news_message, fresh)][-max(len(fresh), MOST_IN_THE_LOBBY) :]
            self._lobby.changed.fire()
