"""A program's visit: obeys its requests, and sends it what happens. `docs/protocol.md` is the reference."""

import json
from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from ratti_engine.errors import RattiError, Refusal
from ratti_engine.events import TieOffered
from ratti_tui.i18n import translator
from ratti_values.lobby import NewsKind
from ratti_values.terms import Challenge
from ratti_values.tournaments import Deed

from ..club import codes
from ..live.services import Services
from ..metering.metrics import REFUSALS
from ..protocol import as_json, requests
from ..terminals.lines import RemoteConsole
from .lobby import ServedLobby
from .player_table import PlayerTable
from .program_following import Following
from .program_tournaments import ProgramTournaments, Send
from .program_watching import ProgramWatching

PROTOCOL = 1
_ANSWERS = (NewsKind.ACCEPTED, NewsKind.DECLINED, NewsKind.EXPIRED)


def error_line(error: RattiError) -> str:
    return json.dumps({"type": "error", "code": error.code, "message": str(error)}) + "\n"


class _Stream:
    """Sends one table's states, and closes it after the last."""

    def __init__(self, table: PlayerTable, send: Send) -> None:
        self.table, self._send = table, send
        self._sent = table.length

    def send_present(self) -> None:
        self._sent = self.table.length
        self._send_step()

    def send_new(self) -> None:
        table = self.table
        while self._sent < table.length:
            self._sent += 1
            step = table.step(self._sent)
            if as_json.is_new_state(step, table.step(self._sent - 1)):
                self._send_step()
            elif any(isinstance(event, TieOffered) for event in step.events):
                self._send("tie_offered", {"game": table.id, "seat": step.tie_offer, "seq": step.seq})

    def _send_step(self) -> None:
        table, step = self.table, self.table.step(self._sent)
        series = as_json.series(table.series, step)
        state = as_json.state(table.id, table.players, step, table.seat.now())
        self._send("state", {**state, "waits": table.waits, **series})
        if step.view.is_over:
            self._send("over", as_json.over(table.id, step) | series)
            table.close()


async def _tie(table: PlayerTable, seq: int | None, *, only_accepts: bool) -> None:
    """Offers a tie, or accepts the one that stands. Both are one kind of entry, so it names the seq that it checked."""
    if table.game.row.against_bot:
        raise Refusal("A bot takes no offer of a tie.", code="against_bot")
    while True:
        step = table.step()
        if only_accepts and step.tie_offer in (None, table.seat.index):
            raise Refusal("Your opponent is not offering a tie.", code="no_offer")
        try:
            return await table.seat.offer_tie(step.seq if seq is None else seq)
        except Refusal as refusal:
            if refusal.code != "stale" or seq is not None:
                raise


class Program:
    def __init__(self, services: Services, lobby: ServedLobby, console: RemoteConsole) -> None:
        self._lobby, self._console = lobby, console
        self._tournaments = ProgramTournaments(lobby, self._send)
        self._watching = ProgramWatching(services, lobby, self._send, console.drain)
        self._streams: dict[str, _Stream] = {}
        self._following = Following(services, lobby, self._streams, self._open)
        self._warned: set[str] = set()
        self._received: set[str] = set()  # the codes of the challenges to this player that it has been sent
        self._unanswered: set[str] = set()  # and of those that this connection made
        self._slow_series: set[str] = set()  # followed games, whose sequels are to be opened
        self._has_played_live = False
        self._resumed = False  # a client may say "play" before it has read that its game was resumed

    async def run(self) -> None:
        lobby, visitor = self._lobby, self._lobby.visitor
        guest = {} if lobby.account else {"resume": visitor.caller.guest_code}
        self._send("hello", {"protocol": PROTOCOL, "name": lobby.me.name, "game": self._seated_at, **guest})
        for game in lobby.arrival.ended[:1]:
            with suppress(Refusal):  # it is damaged
                if seat := game.seat_of(visitor.row.player_id):
                    self._follow(await lobby.seating.unseated_table(game.id, seat.seat))
                    self._resumed = True
        self._resumed |= lobby.table is not None
        visitor.after_reading += [self._open_sequels, self._tournaments.send_news]
        with lobby.changed.listening(self._follow_lobby):
            self._follow_lobby()
            while True:
                if (line := await self._console.read()) != "":
                    await self._answer(line)

    @property
    def _seated_at(self) -> str | None:
        return self._lobby.table.id if self._lobby.table else None

    async def _answer(self, line: str | None) -> None:
        try:
            await self._obey(requests.parse_line(line))
        except RattiError as error:
            REFUSALS.labels(error.code).inc()
            self._console.write(error_line(error))

    async def _obey(self, request: requests.Request) -> None:
        lobby, challenges = self._lobby, self._lobby.challenges
        match request:
            case requests.Ping(number):
                self._send("pong", {"id": number})
            case requests.PlayNow(bot):
                await self._play(bot)
            case requests.LeaveQueue():
                await lobby.stop_seeking()
                self._send("left_queue", {"game": self._seated_at})
            case requests.Follow():
                await self._following.begin()
                self._send("following", {"games": [key for key, each in self._streams.items() if each.table.waits]})
            case requests.Move(game_id, seq, action):
                await (await self._table(game_id)).move(action, seq)
            case requests.Resign(game_id):
                await (await self._table(game_id)).seat.resign()
            case requests.Tie(game_id, seq, only_accepts):
                await _tie(await self._table(game_id), seq, only_accepts=only_accepts)
            case requests.Open(game_id):
                if stream := self._streams.get(codes.as_typed(game_id)):
                    stream.send_present()
                else:
                    await self._open(game_id)
            case requests.Watch(game_id):
                await self._watching.watch(game_id)
            case requests.Unwatch():
                self._send("unwatched", {"game": self._watching.stop()})
            case requests.MakeChallenge(terms, name, posted):
                made = await challenges.make(terms, name, posted=posted)
                self._unanswered.add(made.code)
                self._send_challenge(made)
                self._send_answers()
            case requests.Accept(code):
                is_slow = (await challenges.look_up(code)).terms.is_slow
                game_id = await challenges.accept(code)
                if is_slow:
                    await self._open(game_id)
            case requests.Decline(code):
                await challenges.decline(code)
                self._send("declined", {"code": codes.as_typed(code)})
            case requests.Withdraw(code) if self._tournaments.knows(code):
                await self._tournaments.obey(requests.AtTournament(Deed.WITHDRAW, code))
            case requests.Withdraw(code):
                await challenges.withdraw(code)
                self._send("withdrawn", {"code": codes.as_typed(code)})
            case requests.Mine():
                self._send("mine", as_json.mine(lobby.my_games, [*challenges.received, *challenges.made]))
            case _:
                await self._tournaments.obey(request)

    async def _play(self, bot: str | None) -> None:
        self._has_played_live = True
        if self._lobby.table is None:
            await (self._lobby.play_bot(bot) if bot else self._lobby.seek())
        elif self._resumed:
            self._resumed = False
        else:
            raise Refusal("You are already in a game.", code="in_game")

    async def _table(self, game_id: str | None) -> PlayerTable:
        """Finds the table that a request means. One for a live game that came late must not reach a slow game."""
        if game_id is None:
            if self._lobby.table:
                return self._lobby.table
            if self._streams and (self._has_played_live or len(self._streams) > 1):
                raise Refusal("You are in no live game. To mean a slow one, give its id as: game", code="no_game")
            stream = next(iter(self._streams.values()), None)
        else:
            game_id = codes.as_typed(game_id)
            if game_id not in self._streams and any(game.id == game_id for game in self._lobby.my_games):
                await self._open(game_id)
            stream = self._streams.get(game_id)
        if stream is None:
            raise Refusal("You are not in a game.", code="no_game")
        return stream.table

    async def _open(self, typed_id: str) -> None:
        seating = self._lobby.seating
        game_id, seat = await seating.open_game(typed_id)
        if game_id not in self._streams:  # or else it has a seat there, and has been sent the state
            self._follow_once(await seating.unseated_table(game_id, seat))

    def _follow_once(self, table: PlayerTable) -> None:
        """Follows a table, unless its game was opened or the program left while it was loading."""
        if self._lobby.visitor.has_left or table.id in self._streams:
            table.close()
        else:
            self._follow(table)

    def _follow(self, table: PlayerTable) -> None:
        def changed() -> None:
            if table.closed:
                stop()
                if self._streams.get(table.id) is stream:
                    del self._streams[table.id]
                if table.waits and table.seat.is_over:
                    self._following.pass_over(table.id)
                self._resumed &= self._lobby.table is not None
                if not table.game.session.match.sequel:
                    self._slow_series.discard(table.id)
            else:
                stream.send_new()
                self._send_warnings()

        if table.series and table.game.row.days:
            self._slow_series.add(table.id)
        stream = self._streams[table.id] = _Stream(table, self._send)
        stop = table.changed.listen(changed)
        stream.send_present()

    async def _open_sequels(self) -> None:
        visitor = self._lobby.visitor
        for game in visitor.affairs.games:
            if game.follows in self._slow_series and (seat := game.seat_of(visitor.row.player_id)):
                table = await self._lobby.seating.unseated_table(game.id, seat.seat)
                self._slow_series.discard(game.follows)
                self._follow_once(table)

    def _follow_lobby(self) -> None:
        if (table := self._lobby.table) and table.id not in self._streams:
            self._has_played_live = True
            self._follow(table)
        self._send_warnings()
        self._tournaments.send_host_lines()
        self._send_received()
        self._send_answers()
        for news in self._lobby.inbox.take(NewsKind.SERIES_ABANDONED):
            self._slow_series.discard(news.game_id)
            self._send("series_abandoned", {"game": news.game_id})

    def _send_received(self) -> None:
        """Sends the new challenges to this player, and tells of those that are no longer open."""
        received = self._lobby.challenges.received
        latest = {each.code: each for each in received if each.terms.is_slow or not each.rematch_of}
        for code in self._received - latest.keys():
            self._send("challenge_closed", {"code": code})
        for code, challenge in latest.items():
            if code not in self._received:
                self._send_challenge(challenge)
        self._received = set(latest)

    def _send_challenge(self, challenge: Challenge) -> None:
        way = self._lobby.way_in(challenge.command)
        self._send("challenge", {**as_json.challenge(challenge), **as_json.way_in(way)})

    def _send_answers(self) -> None:
        """Sends the answers to its challenges. They stay in the inbox, for when the account's owner looks."""
        if self._unanswered:
            for news in self._lobby.inbox.untold:
                if news.kind in _ANSWERS and news.code in self._unanswered:
                    self._send(news.kind, {"code": news.code, **({"game": news.game_id} if news.game_id else {})})
            self._unanswered &= {challenge.code for challenge in self._lobby.challenges.made}

    def _send_warnings(self) -> None:
        """Sends each new warning. They are never errors, on which a program may exit."""
        table = self._lobby.table
        warnings = self._lobby.own_notices.warnings | self._tournaments.warnings() | (table.warnings() if table else {})
        for code in warnings.keys() - self._warned:
            self._send("warning", {"code": code, "message": translator("en")(warnings[code])})
        self._warned = set(warnings)

    def _send(self, kind: str, fields: Mapping[str, Any]) -> None:
        self._console.write(json.dumps({"type": kind, **fields}, separators=(",", ":")) + "\n")
