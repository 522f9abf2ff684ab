"""What the own bot that the command line names is called, at the table and in records."""

import zlib
from pathlib import PurePath

from ratti_engine.bots import LEVELS
from ratti_engine.bots.loading import NamedBot
from ratti_engine.rats import RATS
from ratti_engine.record import LONGEST_BOT_LABEL, Player, PlayerKind
from ratti_engine.text import clean, clean_name


class OwnBot:
    def __init__(self, maker: NamedBot) -> None:
        self.maker = maker
        # Records are shared, so they name no folder. Nor may a name be a level, which would count on the ladder.
        label = clean(PurePath(maker.name).name, LONGEST_BOT_LABEL)
        self.label = f"./{label}" if not label or label.lower() in LEVELS else label
        name = clean_name(self.label.rpartition(":")[2])
        name = f"{name}*" if not name or name in LEVELS else name
        self.player = Player(name, list(RATS)[zlib.crc32(name.encode()) % len(RATS)], PlayerKind.BOT)
