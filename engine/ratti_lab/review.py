"""A game's review, as the study screen words it or as JSON."""

import asyncio
from pathlib import Path
from typing import Any

from ratti_engine import InvalidData
from ratti_engine.bots.thinker import ThreadThinker
from ratti_engine.coach.moments import moments_of
from ratti_engine.coach.review import review_game
from ratti_engine.record_file import read_record
from ratti_engine.session import Session
from ratti_tui.i18n import translator
from ratti_tui.words import review as words
from ratti_tui.words.explanations import why
from ratti_tui.words.names import short_names


class GameReport:
    def __init__(self, path: Path, language: str) -> None:
        record = read_record(path)
        session = Session(record)
        if not session.match.game.is_over:
            raise InvalidData("{path} is a game that is still running. Finish it first.", path=path)
        self._setup, self._moments, self._words = record.setup, moments_of(session), translator(language)
        self._review = asyncio.run(review_game(ThreadThinker(), record))

    def as_text(self) -> str:
        _, review, names = self._words, self._review, short_names(self._words, self._setup.players)
        mistakes = [words.mistake_line(_, names, self._setup.deck, move) for move in review.moves if move.grade]
        summary = words.summary_lines(_, names, review, (0, 1))
        return "\n".join([*summary, "", *mistakes]).strip()

    def as_json(self) -> dict[str, Any]:
        return {
            "players": list(short_names(self._words, self._setup.players)),
            "moves": [
                {
                    "seq": moment.seq,
                    "turn": move.turn,
                    "seat": move.seat,
                    "action": str(move.action),
                    "chance": round(move.chance, 4),
                    "best_chance": round(move.best.chance, 4),
                    "mark": move.grade.name.lower() if move.grade else None,
                    "better": str(move.best.action) if move.grade else None,
                    "why": why(self._words, self._setup.deck, move) if move.grade else None,
                }
                for moment, move in zip(self._moments, self._review.moves, strict=False)
            ],
        }
