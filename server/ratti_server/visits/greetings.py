"""What a visitor is told on arrival."""

from ratti_tui.i18n import Message, later

from ..club import accounts
from ..club.presence import Arrival, Caller
from ..store import names
from ..store.games import Listed


def warnings(arrival: Arrival, caller: Caller) -> dict[str, Message]:
    """By code, for programs too."""
    found = {}
    wanted_an_account = caller.fingerprint and not (caller.resuming or caller.only_watching)
    if arrival.ended:
        found["game_ended"] = _ended_while_away(arrival.ended[0], arrival.visitor.player_id)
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


def about_names(sign_in: accounts.SignIn, user: str) -> list[Message]:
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


def _ended_while_away(game: Listed, player_id: str) -> Message:
    if game.first.winner is None:
        return later("While you were away, your game {id} ended as void.", id=game.id)
    winner, loser = game[game.first.winner], game[1 - game.first.winner]
    if winner.player_id == player_id:
        return later("While you were away, you won your game against {name}.", name=loser.name)
    return later("You were away for too long, so {name} won your game.", name=winner.name)
