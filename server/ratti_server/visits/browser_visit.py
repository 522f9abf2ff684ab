"""A visit from a browser. It has a doorstep before it, and tells the page how to show it and how it ended."""

from contextlib import ExitStack

from ratti_engine.errors import RattiError, Refusal
from ratti_tui.i18n import Message

from ..live.services import Dismissal
from ..terminals.page import Page
from .arriving import caller_of
from .commands import UsageError, parse_command_line
from .doorstep import Doorstep, NotYet
from .links import RETURNS
from .lobby import ServedLobby
from .page_news import PageNews, command_for
from .visit import Visit
from .whereabouts import Place

_PASSING = ("stopping", "server_full", "store_unavailable", Dismissal.GONE)  # the page tries again after these
_WORTH_ANOTHER_TRY = (*_PASSING, "cookie", "too_many_guesses")  # after these, a link keeps its address


class BrowserVisit(Visit):
    _has_begun = _has_ended = False

    @property
    def _page(self) -> Page:
        assert self._terminal.page
        return self._terminal.page

    async def _serve(self) -> None:
        services, terminal = self._services, self._terminal
        request = self._request = parse_command_line(terminal.command, RETURNS)
        if request.api or request.options.keys() & {"--json", "--csv"}:
            raise UsageError("That command is for programs, so it does not work in a browser.")
        await self._admit(request)
        doorstep = Doorstep(services, caller_of(terminal, request), self._page.hello, self._words)
        try:
            self._request = await doorstep.cross(request)
        except NotYet as form:
            self._page.tell("doorstep", **form.fields)
            self._has_ended = True
            return
        if self._request.command.prints:
            await self._print_in_page()
        else:
            await self._stay(doorstep.greeting)

    async def _print_in_page(self) -> None:
        printed = await self._printed(in_words=True)
        self._page.tell("mode", text=True)
        self._terminal.say(printed)
        if self._request.command.is_personal:
            self._go_to(Place("lobby"))
        self._end("printed", self._words("The lobby: {line}", line=self._services.config.web_address()))

    async def _attend(self, lobby: ServedLobby, stay: ExitStack) -> None:
        with PageNews(self._terminal, lobby, self._request).told():
            await super()._attend(lobby, stay)

    def _greet(self, lobby: ServedLobby, greeting: Message) -> None:
        lobby.own_notices.about_names.insert(0, greeting)

    def _introduce(self, lobby: ServedLobby) -> None:
        """Says nothing: a page has no scrollback, and its address is the way back."""

    def _begin(self, *, text: bool) -> None:
        self._has_begun = True
        self._page.tell("mode", text=text)

    def _complain(self, error: RattiError) -> None:
        if not (self._has_begun or error.code in _WORTH_ANOTHER_TRY):  # or the page's button would meet it again
            self._go_to(Place("lobby"))
        if error.code == Dismissal.REPLACED:
            error = Refusal("You are now playing in another tab, or on another device.", code=error.code)
        self._end(error.code, self._words(error))

    def _say_goodbye(self) -> None:
        _ = self._words
        self._end(
            "left", _("Your game is kept.") if self._lobby and self._lobby.seating.left_unfinished else _("Goodbye.")
        )

    def _go_to(self, place: Place) -> None:
        self._page.tell("place", command=command_for(place, self._request))

    def _end(self, code: str, message: str) -> None:
        if not self._has_ended:
            self._has_ended = True
            self._page.tell("end", code=code, message=message, again=code in _PASSING)
