"""The JSON that programs read, from the protocol and from the printing commands."""

from collections.abc import Iterable, Sequence
from dataclasses import asdict
from datetime import UTC, datetime
from typing import Any

from ratti_engine.events import event_json
from ratti_engine.record import Player
from ratti_engine.series import Series
from ratti_engine.session import Step
from ratti_values.addresses import WayIn
from ratti_values.lobby import GameSummary, MyGame
from ratti_values.seasons import Season
from ratti_values.standings import Profile
from ratti_values.terms import Challenge, days_of
from ratti_values.tournaments import Format, Outcome, Stage, Tournament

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
        "tie_offer": step.tie_offer,
        "view": step.view.as_json(),
        "events": [event_json(event) for event in step.events],
    }


def over(game_id: str, step: Step) -> Json:
    return {"game": game_id, "winner": step.view.winner, "reason": step.view.reason}


def is_new_state(step: Step, before: Step) -> bool:
    """Whether a step is sent as a state. An offered tie is not: a second with one seq would draw a second move."""
    return step.view.is_over or step.seq != before.seq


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
            | ({"tournament": game.tournament} if game.tournament else {})
            for game in games
        ],
        "challenges": [challenge(each) for each in challenges],
    }


def profile(shown: Profile) -> Json:
    return {
        **asdict(shown.standing),
        "ratings": [{"date": _date(utc), "rating": rating} for utc, rating in shown.ratings],
        "tournaments": [
            {
                "code": each.code,
                "name": each.name,
                "format": each.format,
                "date": _date(each.ended_utc),
                "rank": each.rank,
            }
            for each in shown.tournaments
        ],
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


def number(points: float) -> float:
    return int(points) if points == int(points) else points


def tournament(shown: Tournament) -> Json:
    plan, has_rounds, days = shown.plan, shown.plan.format is not Format.ARENA, days_of(shown.plan.clock)
    return {
        "code": shown.code,
        "name": plan.name,
        "host": shown.host,
        "format": plan.format,
        "rounds": shown.rounds if has_rounds else None,
        "minutes": None if has_rounds else plan.minutes,
        "clock": None if days else [plan.clock.seconds, plan.clock.increment],
        "days": days,
        "pause": plan.pause,
        "rated": plan.rated,
        "public": plan.public,
        "programs": plan.programs,
        "starts": _date(plan.starts_utc),
        "started": shown.stage is not Stage.OPEN,
        "finished": shown.stage is Stage.FINISHED,
        "reason": shown.ending,
        "round": shown.round if has_rounds else None,
        "held": shown.held,
        "host_line": shown.host_line or None,
        "players": [
            {
                "rank": place.rank,
                "name": place.name,
                "points": number(place.points),
                "buchholz": number(place.buchholz),
                "sonneborn_berger": number(place.sonneborn_berger),
                "kind": place.kind,
                "status": place.attendance,
            }
            for place in shown.standings
        ],
    }


def standings(shown: Tournament) -> Json:
    return {
        **tournament(shown),
        "games": [
            {
                "round": bout.round,
                "id": bout.game_id,
                "players": bout.names,
                "winner": None if bout.winner is None else bout.names[bout.winner],
                "result": bout.outcome,
                "corrected": bout.corrected,
            }
            for bout in shown.bouts
            if bout.outcome is not Outcome.BYE and (bout.game_id or bout.outcome)
        ],
        "byes": [{"round": bout.round, "name": bout.names[0]} for bout in shown.bouts if bout.outcome is Outcome.BYE],
    }


def season(shown: Season, known: Sequence[Season]) -> dict[str, Any]:
    def dates(each: Season) -> dict[str, str]:
        return {"name": each.name, "first_day": each.first_day.isoformat(), "last_day": each.last_day.isoformat()}

    return {**dates(shown), "players": [place._asdict() for place in shown.places], "seasons": list(map(dates, known))}


def way_in(way: WayIn) -> dict[str, str]:
    return {"line": way.ssh_line} | ({"url": way.url} if way.url else {})
