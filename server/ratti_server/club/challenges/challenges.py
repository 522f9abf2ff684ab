"""Making and answering challenges. A private table is a challenge with no target, and a rematch follows a game."""

from dataclasses import replace
from typing import NamedTuple

from ratti_engine.errors import Refusal
from ratti_engine.record import LONGEST_NAME, PlayerKind
from ratti_engine.text import clean
from ratti_values.lobby import Activity, News, NewsKind
from ratti_values.terms import DEFAULT_CLOCK, Challenge, Terms
from ratti_values.tournaments import TOURNAMENT_CODE

from ...config import Config, milliseconds
from ...store.games import games
from ...store.lobby import challenges, visitors
from ...store.lobby.challenges import ChallengeRow
from ...store.lobby.visitors import VisitorRow
from ...store.people import accounts as account_rows
from ...store.tournaments import tournaments
from ...store.transaction import Transaction
from .. import codes, open_challenges, summaries
from ..games import logs, seats, starting
from ..games.starting import Side
from ..outbox import causes
from ..people import accounts, activity, members, news
from ..people.names import GUEST_MARK

MOST_LISTED = 200


class Party(NamedTuple):
    """A player at either end of a challenge, connected or not."""

    player_id: str
    name: str
    has_account: bool = True
    kind: PlayerKind = PlayerKind.PERSON
    visitor_id: str | None = None
    network: str | None = None

    @classmethod
    def of(cls, visitor: VisitorRow) -> "Party":
        return cls(visitor.player_id, visitor.name, visitor.has_account, visitor.kind, visitor.id, visitor.network)


def needs_a_key() -> Refusal:
    return Refusal(
        "Slow games need an SSH key, since that is how the server knows you when you come back. "
        "Make one with ssh-keygen, and connect with a name of your own.",
        code="needs_key",
    )


def make(
    transaction: Transaction,
    visitor_id: str,
    config: Config,
    terms: Terms,
    name: str | None,
    posted: bool,
    to_chat: bool = False,
) -> Challenge:
    host = Party.of(activity.visitor_row(transaction, visitor_id))
    target = None if name is None else _named(transaction, name)
    return issue(transaction, config, host, target, terms, posted=posted and target is None, to_chat=to_chat)


def make_by_key(
    transaction: Transaction,
    fingerprint: str | None,
    user: str,
    config: Config,
    terms: Terms,
    name: str | None,
    may_register: bool,
) -> tuple[accounts.SignIn, Challenge]:
    """Signs a key in and makes its challenge, for a caller who does not enter the lobby."""
    sign_in = accounts.sign_in(transaction, fingerprint, user, may_register=may_register) if fingerprint else None
    if sign_in is None:
        raise needs_a_key()
    host, target = Party(sign_in.account.id, sign_in.account.name), None if name is None else _named(transaction, name)
    return sign_in, issue(transaction, config, host, target, terms)


def _named(transaction: Transaction, name: str) -> Party:
    if GUEST_MARK in name and (guest := visitors.named(transaction, clean(name, LONGEST_NAME))):
        return Party.of(guest)
    account = accounts.by_name(transaction, name)
    return Party(account.id, account.name)


def issue(
    transaction: Transaction,
    config: Config,
    host: Party,
    target: Party | None,
    terms: Terms,
    *,
    posted: bool = False,
    to_chat: bool = False,
    rematch_of: str | None = None,
) -> Challenge:
    if terms.is_slow and not host.has_account:
        raise needs_a_key()
    if target:
        _check_target(transaction, config, host, target, terms)
        terms = starting.as_played(transaction, terms, host.player_id, target.player_id)
    elif terms.rated:
        terms = replace(terms, rated=host.has_account, clock=terms.clock or DEFAULT_CLOCK)
    starting.require_room(transaction, config, host.player_id, terms)
    _check_limits(transaction, config, host, posted)
    kept = config.timing.slow_challenge_kept if terms.is_slow else config.timing.live_challenge_kept
    row = ChallengeRow(
        code=new_code(transaction),
        host_id=host.player_id,
        host_name=host.name,
        host_kind=host.kind,
        visitor_id=host.visitor_id,
        network=host.network if posted else None,
        target_id=target.player_id if target else None,
        target_name=target.name if target else None,
        posted=posted,
        terms=terms,
        rematch_of=rematch_of,
        made_at=transaction.now,
        expires_at=transaction.now + milliseconds(kept),
    )
    challenges.insert(transaction, row)
    open_challenges.announce(transaction, row)
    causes.challenge_made(transaction, row, to_chat=to_chat)
    if target and terms.is_slow:  # a live one stays on the lobby's screen instead
        news.keep(transaction, target.player_id, host.player_id, News(NewsKind.CHALLENGED, host.name, code=row.code))
    return summaries.challenge(row)


def new_code(transaction: Transaction) -> str:
    """Makes an unused code for a challenge or a tournament. A game's id is shorter, so the two never clash."""
    while True:
        code = codes.new_code(codes.CHALLENGE_CODE)
        if not (challenges.by_code(transaction, code) or tournaments.by_code(transaction, code)):
            return code


def _check_target(transaction: Transaction, config: Config, host: Party, target: Party, terms: Terms) -> None:
    if target.player_id == host.player_id:
        raise Refusal("You cannot challenge yourself. To play both sides, use two user names.", code="own_table")
    if config.members_only and not members.is_member(account_rows.by_id(transaction, target.player_id)):
        raise Refusal("{name} is no longer a member.", code="unknown_player", name=target.name)
    if terms.is_slow and not target.has_account:
        raise Refusal("{name} is a guest, and slow games need an SSH key.", code="needs_key", name=target.name)
    _refuse_if_blocked(transaction, host.player_id, target.player_id, target.name)
    received = [
        row for row in challenges.of_players(transaction, target.player_id) if row.target_id == target.player_id
    ]
    is_repeat = any(row.host_id == host.player_id for row in received)
    if len(received) >= (config.limits.own_challenges if is_repeat else config.limits.received_challenges):
        raise Refusal(
            "{name} has {count} challenges to answer, which is the limit.",
            code="too_many_challenges",
            name=target.name,
            count=len(received),
        )


def _refuse_if_blocked(transaction: Transaction, player_id: str, other_id: str, other_name: str) -> None:
    if any(blocked.id == player_id for blocked in account_rows.blocked_by(transaction, other_id)):
        raise Refusal("{name} does not take challenges from you.", code="blocked", name=other_name)


def _check_limits(transaction: Transaction, config: Config, host: Party, posted: bool) -> None:
    limits, code = config.limits, "too_many_challenges"
    own = [row for row in challenges.of_players(transaction, host.player_id) if row.host_id == host.player_id]
    if len(own) >= limits.own_challenges:
        raise Refusal(
            "You have {count} open challenges, which is the limit. Withdraw one in My games.", code=code, count=len(own)
        )
    if posted and sum(row.posted for row in own) >= limits.posted_challenges:
        most = limits.posted_challenges
        raise Refusal(
            "You have {count} challenges posted, which is the limit. Withdraw one in My games.", code=code, count=most
        )
    if posted and host.network and challenges.count_posted_from(transaction, host.network) >= limits.posted_per_address:
        raise Refusal("Too many challenges are posted from your address. Send a line to a friend instead.", code=code)


def _find(transaction: Transaction, code: str) -> ChallengeRow:
    challenge = challenges.by_code(transaction, codes.as_typed(code))
    if challenge is None or challenge.expires_at <= transaction.now:
        raise _unknown_code()
    return challenge


def _unknown_code() -> Refusal:
    return Refusal("No open challenge has that code. It may have been taken or withdrawn.", code="unknown_code")


def _open_to(transaction: Transaction, visitor: VisitorRow, code: str) -> tuple[ChallengeRow, Terms]:
    """Finds a challenge that the visitor may accept, and the terms that its game would have."""
    challenge = _find(transaction, code)
    if challenge.host_id == visitor.player_id:
        raise Refusal("That is your own table. To play from the same key, use another user name.", code="own_table")
    if challenge.terms.is_slow and not visitor.has_account:
        raise needs_a_key()
    if challenge.target_id not in (None, visitor.player_id):
        raise Refusal(
            "That challenge is for another player, and you are {name}.", code="unknown_code", name=visitor.name
        )
    _refuse_if_blocked(transaction, visitor.player_id, challenge.host_id, challenge.host_name)
    return challenge, starting.as_played(transaction, challenge.terms, challenge.host_id, visitor.player_id)


def look_up(transaction: Transaction, visitor_id: str, code: str) -> Challenge:
    if tournaments.by_code(transaction, codes.as_typed(code)):
        raise Refusal("That is the code of a tournament.", code=TOURNAMENT_CODE)
    challenge, terms = _open_to(transaction, activity.visitor_row(transaction, visitor_id), code)
    return replace(summaries.challenge(challenge), terms=terms)


def preview(transaction: Transaction, code: str) -> tuple[Challenge | None, str | None]:
    """Returns a challenge and its host's id, for someone who has yet to arrive. A tournament's code gives neither."""
    if tournaments.by_code(transaction, codes.as_typed(code)):
        return None, None
    challenge = _find(transaction, code)
    return summaries.challenge(challenge), challenge.host_id


def accept(transaction: Transaction, visitor_id: str, config: Config, code: str, rated: bool | None) -> str:
    """Starts the challenge's game and returns its id. `rated` insists on a rated or casual one; None takes either."""
    visitor = activity.visitor_row(transaction, visitor_id)
    challenge, terms = _open_to(transaction, visitor, code)
    if rated and not terms.rated:
        raise Refusal("That game can no longer be rated.")
    terms = replace(terms, rated=terms.rated and rated is not False)
    starting.require_room(transaction, config, visitor.player_id, terms)
    host = Side(challenge.host_id, _hosts_connection(transaction, challenge), challenge.host_kind)
    if not terms.is_slow and host.visitor_id is None:
        raise Refusal(
            "{name} is not here now, and a live game needs you both. The challenge stays open.",
            code="host_away",
            name=challenge.host_name,
        )
    if not starting.has_room(transaction, config, host.player_id, terms):
        raise Refusal(
            "{name} has no room for another game just now. The challenge stays open.",
            code="host_busy",
            name=challenge.host_name,
        )
    open_challenges.remove(transaction, challenge)
    is_occupied = visitor.kind is PlayerKind.PROGRAM or seats.sits_at_live_game(transaction, visitor.id)
    guest = Side(visitor.player_id, None if terms.is_slow and is_occupied else visitor.id, visitor.kind)
    game_id = _start(transaction, config, challenge, host, guest, terms)
    if host.visitor_id is None:
        news.keep(
            transaction, host.player_id, guest.player_id, News(NewsKind.ACCEPTED, visitor.name, game_id, challenge.code)
        )
    return game_id


def _hosts_connection(transaction: Transaction, challenge: ChallengeRow) -> str | None:
    """Chooses which of the host's visitors to bring to the table, if any."""
    present = [each.id for each in visitors.of_player(transaction, challenge.host_id) if _may_host(each, challenge)]
    if not present:
        return None
    if challenge.terms.is_slow:  # it interrupts nobody, except at the table that it follows
        held = games.held_by(transaction, *present)
        return next((seat.holder_id for seat in held if seat.game_id == challenge.rematch_of), None)
    return challenge.visitor_id if challenge.visitor_id in present else present[-1]


def _may_host(visitor: VisitorRow, challenge: ChallengeRow) -> bool:
    """Whether this visitor may take the host's seat. A person and a program never stand in for each other."""
    if not visitor.can_play or visitor.dismissal:
        return False
    if visitor.kind is not PlayerKind.PROGRAM:
        return challenge.host_kind is not PlayerKind.PROGRAM
    is_idle = visitor.activity is Activity.LOBBY
    return visitor.id == challenge.visitor_id or (is_idle and challenge.host_kind is PlayerKind.PROGRAM)


def _start(
    transaction: Transaction, config: Config, challenge: ChallengeRow, host: Side, guest: Side, terms: Terms
) -> str:
    """Starts the challenge's game. A rematch has the same deck, and the seats swapped."""
    earlier = games.by_id(transaction, challenge.rematch_of) if challenge.rematch_of else None
    if earlier and (seat := earlier.seat_of(host.player_id)):
        deck = logs.setup_of(transaction, earlier).deck
        return starting.start(transaction, config, host, guest, terms, ones_seat=1 - seat.seat, deck=deck)
    return starting.start(transaction, config, host, guest, terms)


def decline(transaction: Transaction, visitor_id: str, code: str) -> None:
    challenge = _find(transaction, code)
    if challenge.target_id != activity.visitor_row(transaction, visitor_id).player_id:
        raise _unknown_code()
    open_challenges.remove(transaction, challenge, NewsKind.DECLINED)


def withdraw(transaction: Transaction, visitor_id: str, code: str) -> None:
    challenge = _find(transaction, code)
    if challenge.host_id != activity.visitor_row(transaction, visitor_id).player_id:
        raise _unknown_code()
    open_challenges.remove(transaction, challenge)


def list_posted(transaction: Transaction) -> list[Challenge]:
    return [summaries.challenge(row) for row in challenges.posted(transaction, MOST_LISTED)]
