"""The commands that print something and exit."""

import json
from dataclasses import asdict

from ratti_tui.i18n import Translator
from ratti_tui.words.lobby import game_label, leaderboard_notes, standing_label

from ..club import ratings
from ..live.hub import Hub
from ..ssh.requests import Request, help_lines
from ..store import games


async def listing(hub: Hub, request: Request, _: Translator) -> str:
    if request.command == "record":
        return (await hub.database.read(games.finished_record, request.argument)).dumps()
    lines = help_lines(_, hub.config)
    if request.command == "games":
        running = await hub.database.read(games.in_progress)
        data = [
            {
                "id": game.id if game.watchable else None,
                "players": [{"name": player.name, "kind": player.kind} for player in game.players],
                "life": game.life,
                "turn": game.turn,
            }
            for game in running
        ]
        lines = [f"{game.id if game.watchable else '-':<9}{game_label(_, game)}" for game in running]
        lines = [json.dumps(data)] if request.json else lines or [_("No game is running.")]
    elif request.command == "leaderboard":
        standings = await hub.database.read(ratings.leaderboard)
        data = [{"rank": rank, **asdict(standing)} for rank, standing in enumerate(standings, 1)]
        lines = [f"{rank}. {standing_label(_, standing)}" for rank, standing in enumerate(standings, 1)]
        lines = [json.dumps(data)] if request.json else lines + leaderboard_notes(_, standings)
    return "\n".join(lines) + "\n"
