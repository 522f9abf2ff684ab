"""Real SSH clients: one reads a screen through a terminal emulator, one reads lines."""

import asyncio
import json
import re

import asyncssh
import pyte

from support.games import eventually
from support.screens import Reader


def new_key():
    return asyncssh.generate_private_key("ssh-ed25519")


def connect(port, user, key=None, **options):
    settings = {"client_keys": [key] if key else None, "agent_path": None, "config": None, "known_hosts": None}
    settings["pubkey_signature_algs"] = "+ssh-dss"
    keyless = {} if key else {"password": "never asked", "preferred_auth": "keyboard-interactive"}
    return asyncssh.connect("127.0.0.1", port, username=user, **{**settings, **keyless, **options})


class Client(Reader, asyncssh.SSHClientSession):
    """With a size it emulates a terminal. Without one, `text` is all that came."""

    def __init__(self, size=None):
        self.raw = b""
        self.status = None
        self.closed = False
        self.screen = pyte.Screen(*size) if size else None
        self._stream, self._emulated = pyte.ByteStream(self.screen) if size else None, 0
        self._text = ""

    def connection_made(self, channel):
        self.channel = channel

    def data_received(self, data, datatype):
        self.raw += data

    def exit_status_received(self, status):
        self.status = status

    def connection_lost(self, error):
        self.closed = True

    @property
    def text(self):
        if self.screen is None:
            return self.raw.decode(errors="replace")
        if self._emulated < len(self.raw):
            fresh = self.raw[self._emulated :]
            self._stream.feed(fresh)
            self._emulated, self._text = self._emulated + len(fresh), "\n".join(self.screen.display)
        return self._text

    def send(self, data):
        self.channel.write(data if isinstance(data, bytes) else data.encode())

    async def press(self, *keys):
        self.send("".join({"enter": "\r", "escape": "\x1b"}.get(key, key) for key in keys))

    async def answer(self, prompt, *keys):
        await self.sees(prompt)
        await self.press(*keys)

    async def type(self, line, expected):
        """In text mode: send a line, and return the match in what follows it."""
        start = len(self.text)
        self.send(f"{line}\n")
        return await eventually(lambda: re.search(expected, self.text[start:]), describe=lambda: self.text)

    async def open_table(self):
        """In text mode: opens a private table, and returns its code."""
        return (await self.type("private 1", r"join (\w{8})"))[1]

    async def click(self, pattern):
        self.send("".join(await self.click_reports(pattern)))

    def cells(self):
        _ = self.text
        return [[self.screen.buffer[y][x] for x in range(self.screen.columns)] for y in range(self.screen.lines)]

    def resize(self, width, height):
        _ = self.text
        self.screen.resize(max(1, min(height, 120)), max(1, min(width, 400)))
        self.send_size(width, height)

    def send_size(self, width, height):
        self.channel.change_terminal_size(width, height)

    def vanish(self):
        self.channel.get_connection().abort()

    async def exits(self):
        await eventually(lambda: self.closed, describe=lambda: self.text)
        return self.status


class Program(Client):
    """Speaks the JSON protocol."""

    names_games = False  # in its moves

    def __init__(self, size=None):
        super().__init__()
        self.messages, self.state = [], None
        self._unread, self._partial = asyncio.Queue(), b""

    def data_received(self, data, datatype):
        *lines, self._partial = (self._partial + data).split(b"\n")
        for message in map(json.loads, lines):
            self.messages.append(message)
            self._unread.put_nowait(message)
            self.state = message if message["type"] == "state" else self.state

    def connection_lost(self, error):
        super().connection_lost(error)
        self._unread.put_nowait(None)

    def request(self, kind, **more):
        self.send(json.dumps({"type": kind, **more}) + "\n")

    async def next(self, *kinds):
        """Skips other messages, but never an error."""
        async with asyncio.timeout(40):
            while (message := await self._unread.get()) and message["type"] not in kinds:
                assert message["type"] != "error", message
        if message is None:
            raise ConnectionResetError
        return message

    async def move(self, action="rotate"):
        seq = self.state["seq"]
        self.request("move", seq=seq, action=action, **({"game": self.state["game"]} if self.names_games else {}))
        while (await self.next("state"))["seq"] <= seq:
            pass

    async def play_on(self):
        """Until the game is over. Returns that message."""
        state = self.state or await self.next("state")
        while state["type"] == "state":
            if state["legal"] and state is self.state and state is not getattr(self, "_answered", None):
                self._answered = state
                self.request("move", seq=state["seq"], action=keen_move(state))
            state = await self.next("state", "over")
        return state


def keen_move(state):
    mine = state["view"]["robots"][state["seat"]]
    slot = 5 if mine["spin"] == "cw" else 1
    weapons = [card for card in mine["hand"] if card[0] == "W"]
    wishes = ["cheese 0", *["rotate"] * bool(mine["slots"][slot]), *(f"play {card} {slot}" for card in weapons), "draw"]
    return next((action for action in wishes if action in state["legal"]), "rotate")


class Door:
    """Opens clients on a server's port. Each name keeps its key."""

    def __init__(self, port, keys=None):
        self.port, self.keys, self.connections = port, {} if keys is None else keys, []

    def key(self, name):
        return self.keys.setdefault(name, new_key())

    async def open(self, kind, user, command, *, key=True, term=None, size=None, env=(), **options):
        connection = await connect(self.port, user, self.key(user) if key is True else key, **options)
        self.connections.append(connection)
        emulated = size and (min(size[0], 400) or 80, min(size[1], 120) or 24)
        terminal = {"term_type": term, "term_size": size, "request_pty": "force"} if term is not None else {}
        _, client = await connection.create_session(
            lambda: kind(emulated), command or None, encoding=None, env=dict(env), window=32_000, **terminal
        )
        return client

    def screen(self, user, command="", **options):
        return self.open(Client, user, command, **{"term": "xterm-256color", "size": (80, 24), **options})

    def lines(self, user, command="text", **options):
        return self.open(Client, user, command, **options)

    async def run(self, command, user="guest", typed="", **options):
        client = await self.lines(user, command, **options)
        client.send(typed)
        client.channel.write_eof()
        return await client.exits(), client.text

    async def json(self, command, user="guest"):
        return json.loads((await self.run(f"{command} --json", user))[1])

    async def program(self, user, command="api", **options):
        program = await self.open(Program, user, command, **options)
        program.hello = await program.next("hello")
        return program

    async def pair(self, first="ada", second="bruno", other_door=None, **options):
        """Two programs in one game, in seat order."""
        return await paired(await self.program(first, **options), await (other_door or self).program(second, **options))

    def close(self):
        for connection in self.connections:
            connection.abort()


async def class_playing(door, key):
    """Brings in 30 programs, pairs them, and makes the first move of each game. `key` is as for `Door.open`."""
    pupils = [await door.program("guest" if key is None else f"pupil{number}", key=key) for number in range(30)]
    for pupil in pupils:
        pupil.request("play")
    for pupil in pupils:
        await pupil.next("state")
    for pupil in pupils:
        if pupil.state["seat"] == 0:
            await pupil.move("draw")
    return pupils


async def refusal(program, kind, **more):
    """Sends a request that must fail, and returns the code of its error."""
    program.request(kind, **more)
    return (await program.next("error"))["code"]


async def seated(*programs):
    """Waits for a state of each, and returns them in seat order."""
    for program in programs:
        await program.next("state")
    return sorted(programs, key=lambda program: program.state["seat"])


async def paired(*both):
    for program in both:
        program.request("play")
    return await seated(*both)


async def live_game(host, guest, **terms):
    """Starts a game by a challenge, and returns the two programs in seat order."""
    host.request("challenge", **terms)
    guest.request("accept", code=(await host.next("challenge"))["code"])
    return await seated(host, guest)


async def reach_turn(first, second, turn):
    """By drawing, which sets nothing off."""
    while (now := first.state["view"]["turn_number"]) < turn:
        mover, waiter = (first, second) if now % 2 else (second, first)
        await mover.move("draw")
        await waiter.next("state")


async def both_move(first, second):
    """After this the game counts."""
    await reach_turn(first, second, 3)


async def slow_game(host, guest, days=3, **terms):
    """Two programs that have both opened it, in seat order."""
    host.names_games = guest.names_games = True
    host.request("challenge", days=days, **terms)
    guest.request("accept", code=(await host.next("challenge"))["code"])
    host.request("open", game=(await guest.next("state"))["game"])
    await host.next("state")
    return sorted((host, guest), key=lambda program: program.state["seat"])


async def delete_account(door, name):
    person = await door.lines(name)
    person.send(f"account\nDelete my account\nyes\n{name}\n")
    await person.exits()
