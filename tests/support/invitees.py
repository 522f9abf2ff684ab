"""People who take up invitations just as their server is killed."""

import asyncio
from contextlib import closing, suppress

import asyncssh

from ratti_server.club import invitations
from ratti_server.store.database import Database
from ratti_server.store.location import parse_location
from support.clients import connect, new_key
from support.postgres import sql

USES = 3  # of the room's code, which one more than that will try


class Invitees:
    """In each round a room shares one code, and two keys race for another, which adds a key to an account."""

    def __init__(self, url, source):
        self._url, self._source = url, source
        self._callers, self._round, self._welcomed, self.cut_off = {}, 0, set(), 0

    async def prepare(self, door):
        """Lets the last round's callers try again, and then connects the next round's."""
        if self._callers:
            await self._connect(door)
            await asyncio.gather(*map(self._take_up, self._callers))
            assert self.check() == len(self._welcomed) == USES + 1  # none was lost
        self._round += 1
        owner = f"owner{self._round}"
        (await door.program(owner)).vanish()
        (room, self._room), (spare, self._spare) = await asyncio.to_thread(self._issue, owner)
        wishes = [(f"joiner{self._round}x{number}", room) for number in range(USES + 1)] + [(owner, spare)] * 2
        self._callers = {key.get_fingerprint(): (key, *wish) for wish in wishes for key in [new_key()]}
        self._welcomed = set()
        await self._connect(door)

    def _issue(self, owner):
        [(owner_id,)] = sql(self._url, f"SELECT id FROM accounts WHERE name = '{owner}'")
        with closing(Database(parse_location(self._url))) as database, database.transaction() as transaction:
            transaction.lock_lobby()
            return [invitations.issue(transaction, *each, for_wall=False) for each in ((USES, None), (1, owner_id))]

    async def _connect(self, door):
        self._connections = {
            name: await connect(door.port, user, key) for name, (key, user, _) in self._callers.items()
        }

    async def _take_up(self, caller):
        status = None
        with suppress(ConnectionError, asyncssh.Error), closing(self._connections[caller]) as connection:
            status = (await connection.run(f"invite {self._callers[caller][2]}")).exit_status
        if status == 0:
            self._welcomed.add(caller)
        self.cut_off += status is None

    async def rush(self):
        """Starts everyone, and returns their tasks when only the first few have an answer."""
        callers = self._source.sample(list(self._callers), len(self._callers))
        tasks = [asyncio.ensure_future(self._take_up(caller)) for caller in callers]
        for _ in range(self._source.randint(1, 2)):
            await asyncio.wait(
                [task for task in tasks if not task.done()] or tasks, return_when=asyncio.FIRST_COMPLETED
            )
        return tasks

    def check(self):
        """Each use that is counted let one key in, and so did each that was confirmed. Returns how many there are."""
        known = {key for (key,) in sql(self._url, "SELECT fingerprint FROM logins")} & self._callers.keys()
        assert self._welcomed <= known
        used = dict(sql(self._url, "SELECT id, used FROM invitations"))
        joined = sum(self._callers[key][1].startswith("joiner") for key in known)
        assert joined == used[self._room.id] <= USES and len(known) - joined == used[self._spare.id] <= 1
        return len(known)
