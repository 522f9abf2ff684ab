"""The leaderboard and profiles, described."""

from collections.abc import Sequence
from datetime import datetime
from zoneinfo import ZoneInfo

from ratti_engine.events import Reason
from ratti_engine.record import PlayerKind
from ratti_values.lobby import GameSummary
from ratti_values.standings import Profile, Standing

from ..i18n import N_, Translator
from .lobby import rating_label
from .names import listed_names, marked_if_program

RATINGS_SAID = 8
_HOW = {Reason.RESIGNED: N_("by resignation"), Reason.LEFT: N_("by absence"), Reason.TIME: N_("on time")}


def leaderboard_notes(_: Translator, standings: Sequence[Standing]) -> list[str]:
    if any(standing.provisional for standing in standings):
        return [_("A rating with ? is provisional: it needs more games, or more opponents.")]
    return [] if standings else [_("Nobody is on the leaderboard yet.")]


def standing_label(_: Translator, standing: Standing) -> str:
    return _(
        "{name}: rating {rating}, won {wins}, lost {losses}, tied {ties}",
        name=marked_if_program(_, standing.name, standing.program),
        rating=rating_label(standing.rating, standing.provisional),
        wins=standing.wins,
        losses=standing.losses,
        ties=standing.ties,
    )


def date_label(utc: int, time_zone: str) -> str:
    return datetime.fromtimestamp(utc // 1000, ZoneInfo(time_zone)).date().isoformat()


def profile_lines(_: Translator, profile: Profile, time_zone: str, *, in_detail: bool) -> list[str]:
    """Words a player's profile. In detail, it also says what the chart shows."""
    lines = [standing_label(_, profile.standing), _("Those count only rated games, and no win before turn 10.")]
    if in_detail and (ratings := [past.rating for past in profile.ratings]):
        since = date_label(profile.ratings[0].utc, time_zone)
        lines.append(_("Since {date}: lowest {low}, highest {high}.", date=since, low=min(ratings), high=max(ratings)))
        lines.append(_("Latest ratings, in order: {list}.", list=", ".join(map(str, ratings[-RATINGS_SAID:]))))
    if score := profile.readers_score:
        lines.append(
            _(
                "You against {name}: won {wins}, lost {losses}, tied {ties}.",
                name=profile.standing.name,
                **score._asdict(),
            )
        )
    return lines if profile.games else [*lines, _("No game has finished yet.")]


def past_game_label(_: Translator, game: GameSummary, name: str, time_zone: str) -> str:
    """Words a finished game in one line, from the side of the player with that name."""
    seat = next(
        seat for seat, player in enumerate(game.players) if player.name == name and player.kind is not PlayerKind.BOT
    )
    opponent, score = listed_names(_, game.players)[1 - seat], f"{game.life[seat]}-{game.life[1 - seat]}"
    if game.reason is Reason.VOID:
        result = _("void against {name}", name=opponent)
    elif game.winner is None:
        result = _("tied with {name}, life {score}", score=score, name=opponent)
    elif game.winner == seat:
        result = _("won against {name}, life {score}", score=score, name=opponent)
    else:
        result = _("lost to {name}, life {score}", score=score, name=opponent)
    how = f" ({_(_HOW[game.reason])})" if game.reason in _HOW else ""
    return f"{date_label(game.ended_utc or 0, time_zone)}  {result}{how}"
