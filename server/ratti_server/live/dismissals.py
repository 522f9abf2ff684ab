"""What a visitor is told when the server ends their visit."""

from ratti_engine.errors import Refusal

from ..store.kinds import Dismissal

_REASONS = {  # as refusals, so that they are found and translated
    Dismissal.KICKED: Refusal("The operator has disconnected you."),
    Dismissal.BANNED: Refusal("You are banned from this server."),
    Dismissal.MEMBERSHIP_ENDED: Refusal("The operator has ended your membership."),
    Dismissal.REPLACED: Refusal("Your game has moved to a newer connection."),
    Dismissal.DISPLACED: Refusal("You are now waiting on a newer connection. To play both sides, use two user names."),
    Dismissal.INTERNAL: Refusal("Something went wrong on the server. Your game is kept: connect again."),
    Dismissal.DELETED: Refusal("Your account has been deleted."),
    Dismissal.KEY_REMOVED: Refusal("This key has been removed from the account."),
    Dismissal.GONE: Refusal("The connection to the lobby was lost. Please connect again."),
}


def dismissed(why: Dismissal) -> Refusal:
    return Refusal(_REASONS[why].template, code=why.value)
