"""What comes before a browser's visit: a name, a code, and a press before a link does anything."""

import logging
from collections.abc import Sequence

from ratti_engine.errors import Refusal
from ratti_tui.i18n import Message, Translator, later
from ratti_tui.words.names import GAME_TITLE

from ..club import browsers, invitations
from ..club.browsers import Known
from ..club.invitations import Offer
from ..club.lobby.presence import Caller
from ..live.services import Services
from ..terminals.page import Hello
from .commands import CommandLine, command_named
from .links import Question, follow_link

_log = logging.getLogger(__name__)


class NotYet(Exception):
    """Is raised to show the doorstep's form. `fields` are those of the page's message."""

    def __init__(self, fields: dict[str, object]) -> None:
        self.fields = fields


class Doorstep:
    def __init__(self, services: Services, caller: Caller, hello: Hello, words: Translator) -> None:
        self._services, self._caller, self._hello, self._words = services, caller, hello, words
        self._policy, self._known = services.policy_for(caller), Known()
        self.greeting: Message | None = None  # what a code has done

    async def cross(self, request: CommandLine) -> CommandLine:
        """Returns what is now to be served, or raises `NotYet`."""
        if self._caller.fingerprint:
            self._known = await self._services.read(browsers.recognise, self._policy, self._caller.fingerprint)
        agreed = self._hello.confirmed
        if request.command.word == "invite":
            await self._take_up(request.argument)
            return self._home(request)
        if self._is_outside(request):
            await self._take_typed_code(self._at_a_private_door())
            agreed = False  # they have yet to read what the link does
            if self._is_outside(request):
                return self._home(request)
        request, question = await follow_link(self._services, self._caller, self._known, request, self._words, agreed)
        if self._known.account is None and _needs_an_account(request):
            await self._sign_up(question or self._welcome())
            if self._known.account is None:
                return self._home(request)
        elif question and not agreed:
            raise self._form(question)
        return request

    @property
    def _fingerprint(self) -> str:
        if self._caller.fingerprint is None:
            raise Refusal(
                "The server knows you by a cookie. Allow cookies for this page, and reload it.", code="cookie"
            )
        return self._caller.fingerprint

    def _is_outside(self, request: CommandLine) -> bool:
        may_watch = self._known.is_wall and request.command.word == "watch"
        return self._policy.is_private and not (self._known.account or may_watch)

    def _home(self, request: CommandLine) -> CommandLine:
        command = command_named("lobby" if self._known.account else "watch")
        return CommandLine(command, text=request.text, language=request.language)

    async def _sign_up(self, question: Question) -> None:
        """Gives a new browser an account: that of the code that was typed, or else a new one."""
        services, fingerprint = self._services, self._fingerprint
        if not self._hello.confirmed:
            raise self._form(question, asks_name=True)
        if self._hello.code.strip():
            await self._take_typed_code(question)
            return
        try:
            if not services.guards.may_register(self._caller):
                raise Refusal("Too many new players have come from your address. Try again in a minute.")
            sign_in = await services.write(browsers.register, fingerprint, self._hello.name)
        except Refusal as refusal:
            raise self._form(question, asks_name=True, fault=refusal) from None
        services.guards.count_sign_in(self._caller, sign_in)
        self._known = Known(sign_in.account)

    async def _take_typed_code(self, question: Question) -> None:
        code, fingerprint = _code_in(self._hello.code), self._fingerprint
        if not (self._hello.confirmed and code):
            raise self._form(question, asks_code=True)
        try:
            await self._use(fingerprint, code)
        except Refusal as refusal:
            is_about_name = refusal.code == "name"
            if is_about_name and not self._hello.name:  # a private door asks for one only now
                raise self._form(self._membership(), asks_name=True) from None
            asks_name = is_about_name or not self._policy.is_private
            raise self._form(question, asks_name=asks_name, asks_code=not is_about_name, fault=refusal) from None

    async def _take_up(self, code: str) -> None:
        """Uses the code of a link, once the person has read what it gives."""
        fingerprint = self._fingerprint
        with self._services.guards.guessing(self._caller):
            offer = await self._services.read(invitations.offer_of, code)
            if browsers.is_had(offer, self._known):
                return
            offer.require_a_use()
        question, asks_name = self._about(offer), offer.makes_a_member and not self._known.shut_out
        if not self._hello.confirmed:
            raise self._form(question, asks_name=asks_name)
        if asks_name and _code_in(self._hello.code):  # the form offers that in place of a name
            await self._take_typed_code(question)
            return
        try:
            await self._use(fingerprint, code)
        except Refusal as refusal:
            if refusal.code != "name":
                raise
            raise self._form(question, asks_name=True, fault=refusal) from None

    async def _use(self, fingerprint: str, code: str) -> None:
        with self._services.guards.guessing(self._caller):
            self._known = await self._services.write(
                browsers.take_up, self._policy, fingerprint, self._hello.name, code
            )
        account = self._known.account
        _log.info(
            "%s used a code from %s, as %r", fingerprint, self._caller.address, account.name if account else "a wall"
        )
        if account:
            self.greeting = later("This browser now plays as {name}.", name=account.name)

    # What the form says

    @property
    def _club(self) -> str:
        return self._services.overview.club.name or GAME_TITLE

    def _welcome(self) -> Question:
        _ = self._words
        return Question(self._club, [_("Choose a name. This browser will remember you.")], _("Come in"))

    def _at_a_private_door(self) -> Question:
        _, known = self._words, self._known
        lines: Sequence[str] = [
            self._services.overview.club.notice,
            _("{name} is no longer let in.", name=known.shut_out.name) if known.shut_out else "",
            _("This browser is a wall, so it can only watch.") if known.is_wall else "",
            _("This server is private. Enter an invitation from whoever runs it, or a link code from My account."),
        ]
        return Question(self._club, list(filter(None, lines)), _("Come in"))

    def _membership(self) -> Question:
        _ = self._words
        return Question(self._club, [_("This invitation makes you a member.")], _("Accept"))

    def _about(self, offer: Offer) -> Question:
        _, mine = self._words, self._known.account
        if offer.for_wall:
            return Question(self._club, [_("This invitation lets this browser watch the games.")], _("Show the wall"))
        if offer.account is None:
            return self._membership()
        lines = [_("This browser will play as {name}. Go on only if that is you.", name=offer.account.name)]
        if mine:
            lines.append(_("If you have played as {name}, you can switch back in My account.", name=mine.name))
        return Question(_("Link this browser"), lines, _("Play as {name}", name=offer.account.name))

    def _form(
        self, question: Question, *, asks_name: bool = False, asks_code: bool = False, fault: Refusal | None = None
    ) -> NotYet:
        asks = {"asks_name": asks_name, "asks_code": asks_code}
        return NotYet({**question._asdict(), **asks, "fault": self._words(fault) if fault else None})


def _needs_an_account(request: CommandLine) -> bool:
    command = request.command
    if command.prints:
        return command.is_personal or (command.word == "profile" and not request.argument)
    return command.word not in ("watch", "resume")


def _code_in(typed: str) -> str:
    """Finds the code in what was typed. People paste the whole line or address that they were given."""
    return typed.rpartition("invite")[2].strip(" /")
