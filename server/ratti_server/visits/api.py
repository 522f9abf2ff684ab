"""The protocol for programs: one JSON object on each line. `docs/protocol.md` is its reference."""

import json
from collections.abc import Callable, Mapping
from typing import Any

from ratti_engine import fields
from ratti_engine.actions import parse_action
from ratti_engine.bots import LEVELS
from ratti_engine.errors import InvalidData, RattiError, Refusal, quoted
from ratti_engine.events import event_json
from ratti_tui.i18n import translator
from ratti_tui.text.console import LONGEST_LINE, Console

from ..metering.metrics import REFUSALS
from .tables import PlayerTable
from .visitor import Visitor

PROTOCOL = 1


def error_line(error: RattiError) -> str:
    return json.dumps({"type": "error", "code": error.code, "message": str(error)}) + "\n"


def parse_line(line: str | None) -> Mapping[str, Any]:
    """Checks the form of a request. Its action, if it has one, comes back parsed."""
    if line is None:
        raise Refusal("That line is longer than {count} bytes, so it was ignored.", code="too_long", count=LONGEST_LINE)
    try:
        data = fields.parse_json(line)
    except InvalidData as error:
        error.code = "bad_json"
        raise
    try:
        request = fields.mapping(data, "the line", required=("type",))
        match request["type"]:
            case "play" if request.get("bot") is not None:
                return {"type": "play", "bot": fields.one_of(request["bot"], "bot", LEVELS)}
            case "play" | "resign":
                return {"type": request["type"]}
            case "move":
                fields.mapping(request, "move", required=("seq", "action"))
                return {
                    "type": "move",
                    "seq": fields.integer(request["seq"], "seq", 0, 10**9),
                    "action": parse_action(request["action"]),
                }
    except InvalidData as error:
        error.code = "bad_request"
        raise
    raise Refusal("There is no request of type {type}.", code="unknown_type", type=quoted(request["type"]))


class Api:
    def __init__(self, visitor: Visitor, console: Console) -> None:
        self._visitor, self._console = visitor, console
        self._table: PlayerTable | None = None
        self._sent = 0
        self._warned: set[str] = set()
        self._stop_following: Callable[[], None] = lambda: None
        # A client may say "play" before it has read that its game was resumed.
        self._resumed = visitor.table is not None

    async def run(self) -> None:
        visitor = self._visitor
        ended = await visitor.table_that_ended()
        guest = {} if visitor.account else {"resume": visitor.caller.guest_code}
        self._send({"type": "hello", "protocol": PROTOCOL, "name": visitor.me.name, **guest})
        if ended:
            self._follow(ended)
            self._resumed = True
        stop = visitor.changed.listen(self._follow_visitor)
        try:
            self._follow_visitor()
            while True:
                if (line := await self._console.read()) != "":
                    await self._answer(line)
        finally:
            stop()
            self._stop_following()

    async def _answer(self, line: str | None) -> None:
        try:
            await self._obey(parse_line(line))
        except RattiError as error:
            REFUSALS.labels(error.code).inc()
            self._console.write(error_line(error))

    async def _obey(self, request: Mapping[str, Any]) -> None:
        table = self._visitor.table
        if request["type"] == "play":
            if table is None:
                await (self._visitor.play_bot(request["bot"]) if "bot" in request else self._visitor.seek())
            elif self._resumed:
                self._resumed = False
            else:
                raise Refusal("You are already in a game.", code="in_game")
        elif table is None:
            raise Refusal("You are not in a game.", code="no_game")
        elif request["type"] == "move":
            await table.move(request["action"], request["seq"])
        else:
            await table.seat.resign()

    def _follow_visitor(self) -> None:
        self._follow_seat()
        self._send_warnings()

    def _send_warnings(self) -> None:
        """Never as errors, on which a program may exit."""
        table = self._visitor.table
        warnings = self._visitor.warnings | (table.warnings() if table else {})
        for code in warnings.keys() - self._warned:
            self._send({"type": "warning", "code": code, "message": translator("en")(warnings[code])})
        self._warned = set(warnings)

    def _follow_seat(self) -> None:
        if (table := self._visitor.table) and table is not self._table:
            self._follow(table)

    def _follow(self, table: PlayerTable) -> None:
        self._stop_following()
        self._table, self._sent = table, table.length - 1
        self._stop_following = table.changed.listen(self._follow_table)
        self._send_states(first=True)

    def _follow_table(self) -> None:
        self._send_states()
        self._send_warnings()

    def _send_states(self, *, first: bool = False) -> None:
        table = self._table
        while table and self._sent < table.length:
            self._sent += 1
            step = table.step(self._sent)
            view = step.view
            # An offered tie changes nothing, and a second state with the same seq would draw a second move.
            if first or view.is_over or step.seq != table.step(self._sent - 1).seq:
                now = table.seat.now()
                self._send(
                    {
                        "type": "state",
                        "game": table.id,
                        "seq": step.seq,
                        "seat": view.seat,
                        "players": [{"name": player.name, "kind": player.kind} for player in table.players],
                        "clock_ms": [step.clock.remaining(seat, now) for seat in (0, 1)] if step.clock else None,
                        "legal": [str(action) for action in view.legal_actions()],
                        "view": view.as_json(),
                        "events": [event_json(event) for event in step.events],
                    }
                )
            if view.is_over:
                self._send({"type": "over", "game": table.id, "winner": view.winner, "reason": view.reason})
                self._resumed = False
                table.close()

    def _send(self, message: Mapping[str, Any]) -> None:
        self._console.write(json.dumps(message, separators=(",", ":")) + "\n")
