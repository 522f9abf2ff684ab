"""What a visitor is told about their connection and their account."""

import math

from ratti_tui.i18n import Message, later
from ratti_tui.words.news import news_message

from ..club.games import results
from ..club.lobby.presence import Arrival, Caller
from ..club.people import accounts, names
from ..live.services import Services, Visitor


class OwnNotices:
    def __init__(self, arrival: Arrival, caller: Caller, resume_line: str | None) -> None:
        self.resume_line = resume_line  # a guest's way back
        self.warnings = _warnings(arrival, caller)  # by code; programs get these too
        self.about_names = _about_names(arrival.sign_in, caller.user) if arrival.sign_in else []

    def greetings(self) -> list[Message]:
        return [*self.warnings.values(), *self.about_names]

    def reminders(self) -> list[Message]:
        """Returns what is shown in the lobby, and as a game begins."""
        if self.resume_line:
            return [later("Your way back, if cut off: {line}", line=self.resume_line)]
        return self.about_names

    async def wait_for_new_game(self, services: Services, visitor: Visitor) -> None:
        """Waits, with a warning, if the visitor is starting games too fast."""

        def warn() -> None:
            self.warnings["slowed"] = later("You are starting games very fast, so this one waits a moment.")
            visitor.changed.fire()

        try:
            await services.guards.wait_for_new_game(visitor.caller, warn)
        finally:
            self.warnings.pop("slowed", None)

    def explain_delay(self, delay_ms: int) -> bool:
        """Warns that the visitor's pairing is put off, or no longer is. Returns whether the warnings changed."""
        seconds = math.ceil(delay_ms / 1000)
        if not seconds:
            return self.warnings.pop("pairing_delayed", None) is not None
        if "pairing_delayed" in self.warnings:
            return False
        self.warnings["pairing_delayed"] = (
            later("You left games unplayed, so your pairing is put off by {count} s.", count=seconds)
            if seconds < 120
            else later("You left games unplayed, so your pairing is put off by {count} min.", count=seconds // 60)
        )
        return True


def _warnings(arrival: Arrival, caller: Caller) -> dict[str, Message]:
    found = {}
    wanted_an_account = caller.fingerprint and not (caller.resuming or caller.only_watching)
    for game in arrival.ended if caller.program else ():  # a person gets it as news
        if seat := game.seat_of(arrival.visitor.player_id):
            found["game_ended"] = news_message(results.result_for(seat, game))
    if arrival.between_games:
        found["series_goes_on"] = later("The next game of your series starts in a moment.")
    if caller.weak_key and arrival.sign_in:
        found["weak_key"] = later(
            "Your SSH key is too weak to be safe. Make a newer one with ssh-keygen, and link it in the account menu."
        )
    elif caller.weak_key and wanted_an_account:
        found["weak_key"] = later(
            "Your SSH key is too weak for an account, so you are a guest. Make a newer one with ssh-keygen."
        )
    elif wanted_an_account and not arrival.sign_in:
        found["too_many_accounts"] = later("Your key or address has made too many accounts, so you are a guest.")
    return found


def _about_names(sign_in: accounts.SignIn, user: str) -> list[Message]:
    notices, name = [], sign_in.account.name
    if sign_in.rival:
        notices.append(
            later(
                "{rival} has a different SSH key, so you are {name}. If {rival} is you, connect with that key "
                "(ssh -i KEY -o IdentitiesOnly=yes) and link this one in the account menu. "
                "If not, change your name there.",
                rival=sign_in.rival,
                name=name,
            )
        )
    elif sign_in.new and name != names.shown_name(user):
        notices.append(later("That name is taken, so you are {name}. You can change it in your account.", name=name))
    if sign_in.other_names:
        notices.append(later("This key also plays as: {names}.", names=", ".join(sign_in.other_names[:5])))
    return notices
