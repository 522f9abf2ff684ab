"""The JSON that programs read, from the protocol and from the printing commands."""

from collections.abc import Iterable
from dataclasses import asdict
from datetime import UTC, datetime
from typing import Any

from ratti_engine.events import event_json
from ratti_engine.record import Player
from ratti_engine.series import Series
from ratti_engine.session import Step
from ratti_values.lobby import GameSummary, MyGame
from ratti_values.standings import Profile
from ratti_values.terms import Challenge, days_of

Json = dict[str, Any]


def _players(players: Iterable[Player]) -> list[Json]:
    return [{"name": player.name, "kind": player.kind} for player in players]


def _date(utc: int | None) -> str | None:
    return None if utc is None else datetime.fromtimestamp(utc // 1000, UTC).isoformat()


def state(game_id: str, players: Iterable[Player], step: Step, now: int) -> Json:
    return {
        "game": game_id,
        "seq": step.seq,
        "seat": step.view.seat,
        "players": _players(players),
        "clock_ms": [step.clock.remaining(seat, now) for seat in (0, 1)] if step.clock else None,
        "legal": [str(action) for action in step.view.legal_actions()],
        "view": step.view.as_json(),
        "events": [event_json(event) for event in step.events],
    }


def series(before: Series | None, step: Step) -> Json:
    """The field that a series adds to `state` and to `over`."""
    if before is None:
        return {}
    result = step.view.winner, step.view.reason
    is_over = step.view.is_over and before.sequel(*result) is None
    return {"series": {**before.after(*result).as_json(), "finished": is_over}}


def live_game(game: GameSummary) -> Json:
    return {
        "id": game.id if game.watchable else None,
        "players": _players(game.players),
        "life": game.life,
        "turn": game.turn,
    }


def challenge(made: Challenge) -> Json:
    terms, clock = made.terms, made.terms.clock
    return {
        "code": made.code,
        "from": made.host,
        "to": made.challenged,
        "days": days_of(clock),
        "clock": [clock.seconds, clock.increment] if clock and not terms.is_slow else None,
        "rated": terms.rated,
        "watchable": terms.watchable,
        "posted": made.posted,
        "best_of": terms.best_of,
    }


def mine(games: Iterable[MyGame], challenges: Iterable[Challenge]) -> Json:
    return {
        "games": [
            {"id": game.id, "opponent": game.opponent, "my_move": game.my_move, "seconds_left": game.seconds_left}
            for game in games
        ],
        "challenges": [challenge(each) for each in challenges],
    }


def profile(shown: Profile) -> Json:
    return {
        **asdict(shown.standing),
        "ratings": [{"date": _date(utc), "rating": rating} for utc, rating in shown.ratings],
        "your_score": shown.readers_score and shown.readers_score._asdict(),
        "games": [
            {
                **live_game(game),
                "id": game.id,
                "date": _date(game.ended_utc),
                "winner": game.winner,
                "reason": game.reason,
            }
            for game in shown.games
        ],
    }
