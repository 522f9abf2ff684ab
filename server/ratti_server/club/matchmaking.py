"""The ways in which a game starts. The lobby's lock makes each happen once, whichever process tries."""

import secrets
from dataclasses import replace

import sqlalchemy as sa

from ratti_engine import Deck
from ratti_engine.cards import Spin
from ratti_engine.errors import Refusal
from ratti_engine.rats import BOT_RATS, other_rat
from ratti_engine.record import Player, PlayerKind, Setup, TimeControl
from ratti_values.terms import DEFAULT_CLOCK, Invitation, Terms

from ..config import Limits, Timing
from ..store import games
from ..store.database import LONGEST_BEAT_MS, Row, Transaction
from ..store.schema import invitations, nodes, seats, visitors
from . import codes, no_shows, presence, ratings, referee
from .queue import choose_pairs


def _free(transaction: Transaction, visitor_id: str) -> Row:
    visitor = presence.get(transaction, visitor_id)
    if any(not game.against_bot for game in games.unfinished(transaction, visitor.player_id)):
        raise Refusal("You are already in a game. Connect again to return to it.", code="in_game")
    return visitor


def seek(transaction: Transaction, visitor_id: str, timing: Timing) -> None:
    visitor = _free(transaction, visitor_id)
    presence.clear_plans(transaction, visitor)
    penalty = no_shows.penalty(transaction, visitor, int(timing.no_show_wait * 1000))
    waiting = visitors.update().where(visitors.c.id == visitor_id)
    transaction.run(waiting.values(waiting_at=transaction.now, **penalty._asdict()))


def withdraw(transaction: Transaction, visitor_id: str) -> None:
    transaction.run(visitors.update().where(visitors.c.id == visitor_id).values(waiting_at=None))
    transaction.run(invitations.delete().where(invitations.c.host_id == visitor_id))


def pair(transaction: Transaction, deck: Deck, timing: Timing) -> None:
    alive = sa.select(nodes.c.id).where(nodes.c.seen_at >= transaction.now - LONGEST_BEAT_MS)
    query = visitors.select().where(visitors.c.waiting_at.is_not(None), visitors.c.node_id.in_(alive))
    rows = transaction.run(query.where(visitors.c.dismissal.is_(None)).order_by(visitors.c.waiting_at)).all()
    waiting = [row for row in rows if is_pairable(row, transaction.now)]
    void_pairs = no_shows.void_pairs(transaction, [row.player_id for row in waiting])
    pairs = choose_pairs(waiting, transaction.now, void_pairs, timing.paired_last * 1000)
    for one, other in pairs:
        earlier, later = sorted((one, other), key=lambda visitor: visitor.waiting_at)
        _start(transaction, deck, earlier, later, Terms(rated=True), first_move_ms=int(timing.first_move * 1000))
    if not pairs:
        transaction.topics.clear()


def is_pairable(visitor: Row, now: int) -> bool:
    return visitor.waiting_at is not None and (visitor.pairable_at is None or visitor.pairable_at <= now)


def _start(
    transaction: Transaction,
    deck: Deck,
    earlier: Row,
    later: Row | str,
    terms: Terms,
    earlier_seat: int | None = None,
    first_move_ms: int | None = None,
) -> None:
    """`later` is a visitor, or a bot's level. A coin decides who starts, unless `earlier_seat` does.

    `first_move_ms` is for public pairing.
    """
    first = Player(earlier.name, earlier.rat, PlayerKind(earlier.kind)), Spin(earlier.spin), earlier
    sides: list[tuple[Player, Spin, Row | None]] = [first]
    if isinstance(later, str):
        sides.append((Player(later, other_rat(BOT_RATS[later], earlier.rat), PlayerKind.BOT), Spin.CCW, None))
    else:
        sides.append(
            (Player(later.name, other_rat(later.rat, earlier.rat), PlayerKind(later.kind)), Spin(later.spin), later)
        )
        terms = _as_played(transaction, terms, earlier, later)
        presence.clear_plans(transaction, later)
    presence.clear_plans(transaction, earlier, for_bot=isinstance(later, str))
    if secrets.randbelow(2) if earlier_seat is None else earlier_seat:
        sides.reverse()
    players, spins, sitters = zip(*sides, strict=True)
    setup = Setup.dealt(players, spins, deck, stall_rule=True, clock=terms.clock, rated=terms.rated)
    allowed = [first_move_ms and first_move_ms * (2 if sitter.text_mode else 1) for sitter in sitters]
    game_id = games.create(transaction, setup, sitters, watchable=terms.watchable, first_move_ms=allowed)
    if first_move_ms:
        no_shows.note_pairing(transaction, game_id, sitters)


def _as_played(transaction: Transaction, terms: Terms, one: Row, other: Row) -> Terms:
    """The terms that a game between these two would really have. Without a clock, a rated one could trap a player."""
    if terms.rated and ratings.can_be_rated(transaction, one.player_id, other.player_id):
        return replace(terms, clock=terms.clock or DEFAULT_CLOCK)
    return replace(terms, rated=False)


def play_bot(transaction: Transaction, visitor_id: str, deck: Deck, level: str | None) -> str | None:
    """Resume the kept game against that level (any, for None), or else start one. Returns the id of one resumed."""
    visitor = _free(transaction, visitor_id)
    for game in games.unfinished(transaction, visitor.player_id):
        wanted = any(seat.kind == PlayerKind.BOT and level in (None, seat.name) for seat in game)
        if wanted and referee.is_playable(transaction, game.id):
            presence.take_seat(transaction, visitor, game)
            return game.id
    if level is None:
        raise Refusal("There is no such game.", code="unknown_game")
    _start(transaction, deck, visitor, level, Terms(clock=None))
    return None


def invite(transaction: Transaction, visitor_id: str, terms: Terms, challenged_id: str | None, limits: Limits) -> None:
    host = _free(transaction, visitor_id)
    presence.clear_plans(transaction, host)
    hosts = sa.select(visitors.c.network).join(invitations, invitations.c.host_id == visitors.c.id)
    networks = transaction.run(hosts).scalars().all()
    nearby = networks.count(host.network)
    # An address that has no table may always open one, so that a few addresses cannot hold them all.
    if (nearby and len(networks) >= limits.open_tables) or (host.network and nearby >= limits.tables_per_address):
        raise Refusal("Too many tables are open. Please try again in a few minutes.", code="too_many_tables")
    if challenged_id:
        challenged = transaction.run(visitors.select().where(visitors.c.id == challenged_id)).first()
        if challenged is None:
            raise Refusal("That player has left.", code="unknown_player")
        terms = _as_played(transaction, terms, host, challenged)
    row = {
        "host_id": visitor_id,
        "code": codes.new_code(codes.TABLE_CODE),
        "challenged_id": challenged_id,
        "seconds": terms.clock and terms.clock.seconds,
        "increment": terms.clock and terms.clock.increment,
        "rated": terms.rated,
        "watchable": terms.watchable,
    }
    transaction.run(invitations.insert(), row)


def terms_of(invitation: Row) -> Terms:
    clock = None if invitation.seconds is None else TimeControl(invitation.seconds, invitation.increment)
    return Terms(clock, invitation.rated, invitation.watchable)


def _open_invitation(transaction: Transaction, visitor_id: str, code: str) -> Row:
    invitation = transaction.run(invitations.select().where(invitations.c.code == codes.as_typed(code))).first()
    if invitation is None or invitation.challenged_id not in (None, visitor_id):
        raise Refusal("No open table has that code. It may have been taken, or closed.", code="unknown_code")
    return invitation


def look_up(transaction: Transaction, visitor_id: str, code: str) -> Invitation:
    invitation = _open_invitation(transaction, visitor_id, code)
    host, joiner = presence.get(transaction, invitation.host_id), presence.get(transaction, visitor_id)
    _refuse_own_table(host, joiner)
    return Invitation(invitation.code, host.name, _as_played(transaction, terms_of(invitation), host, joiner))


def _refuse_own_table(host: Row, joiner: Row) -> None:
    if host.player_id == joiner.player_id:
        raise Refusal("That is your own table. To play from the same key, use another user name.", code="own_table")


def join(transaction: Transaction, visitor_id: str, deck: Deck, code: str, rated: bool) -> None:
    invitation = _open_invitation(transaction, visitor_id, code)
    host, joiner = presence.get(transaction, invitation.host_id), _free(transaction, visitor_id)
    _refuse_own_table(host, joiner)
    terms = _as_played(transaction, terms_of(invitation), host, joiner)
    if rated and not terms.rated:
        raise Refusal("That game can no longer be rated.")
    _start(transaction, deck, host, joiner, replace(terms, rated=rated))


def decline(transaction: Transaction, visitor_id: str, code: str) -> None:
    transaction.run(invitations.delete().where(invitations.c.code == code, invitations.c.challenged_id == visitor_id))


def ask_rematch(transaction: Transaction, visitor_id: str, game_id: str) -> None:
    """It starts once both have asked, with the seats swapped."""
    visitor = _free(transaction, visitor_id)
    transaction.run(
        seats.update().where(seats.c.game_id == game_id, seats.c.holder_id == visitor_id).values(wants_rematch=True)
    )
    game, record = games.load(transaction, game_id)
    mine, theirs = game if game.first.holder_id == visitor_id else reversed(game)
    if mine.holder_id != visitor_id or not (game.against_bot or theirs.holder_id):
        raise Refusal("Your opponent has left the table.")
    if theirs.wants_rematch:
        opponent = theirs.name if game.against_bot else _free(transaction, theirs.holder_id)
        terms = Terms(record.setup.clock, record.setup.rated, mine.watchable)
        _start(transaction, record.setup.deck, visitor, opponent, terms, theirs.seat)
