"""The part of the random kills that concerns nudges."""

from collections import Counter
from contextlib import suppress

import asyncssh

from support.games import eventually
from support.hubs import MINUTE, pass_days
from support.postgres import sql


class KilledNudges:
    """Challenges a new absent player in each life of the server, and checks that each hears of it."""

    def __init__(self, push, database, slow_players):
        self._push, self._database, self._slow_players = push, database, slow_players
        self._paths = {}  # of each absent player's topic

    async def add_absent_player(self, door):
        name = f"away{len(self._paths)}"
        for player in () if self._paths else self._slow_players:
            await door.json("nudges on", player)
        self._paths[name] = (await door.json("nudges on", name))["url"].removeprefix(self._push.url)

    async def challenge_until_cut_off(self, door):
        name = list(self._paths)[-1]
        with suppress(OSError, asyncssh.Error):
            await door.run(f"challenge {name} --days 7", f"from{name}")

    def _names(self, query):
        return {name for (name,) in sql(self._database, query)} & self._paths.keys()

    def _waiting(self):
        return self._names("SELECT name FROM outbox JOIN accounts a ON a.id = account_id")

    def check(self):
        """A nudge is stored or sent if and only if its cause was stored. Returns how often each was sent."""
        posts = Counter(post.path for post in self._push.accepted)
        sent = {name: posts[path] for name, path in self._paths.items() if posts[path]}
        assert self._names("SELECT target_name FROM challenges") == self._waiting() | sent.keys()
        owed = "SELECT g.id, s.player_id FROM games g JOIN seats s ON s.game_id = g.id AND s.seat = g.to_act"
        owed += " JOIN phones p ON p.account_id = s.player_id WHERE g.days IS NOT NULL AND g.reason IS NULL"
        watched = "SELECT about, account_id FROM outbox WHERE occasion = 'deadline'"
        assert sorted(sql(self._database, owed)) == sorted(sql(self._database, watched))
        return sent

    async def finish(self, kills):
        """Lets a living server send what is left. Only a kill between sending and storing that may repeat one."""
        pass_days(self._database, MINUTE / 6)
        await eventually(lambda: not self._waiting())
        sent = self.check()
        repeats = sum(sent.values()) - len(sent)
        assert repeats <= kills  # only one message is on its way at a time
        return f"{len(sent)} absent players nudged, {repeats} twice"
