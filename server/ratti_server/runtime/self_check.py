"""Opens one SSH session from the server to itself, so that a library that has changed shows at start."""

import asyncio
import os
import socket
from functools import partial
from importlib.metadata import version

import asyncssh

from ratti_tui.ports.dialogs import Option
from ratti_tui.ports.frontend import Frontend
from ratti_tui.settings import Preferences
from ratti_tui.terminal.driver import RESTORE

from ..config import Config, StartupError
from ..metering.load import Load
from ..metering.metrics import FRAMES, LOGINS
from ..metering.quotas import Quotas
from ..ssh.connection import Connection, SSHDoor
from ..ssh.options import ssh_options
from ..terminals.gate import Gate
from ..terminals.pacer import Pacer
from ..terminals.screen import serve_screen
from ..terminals.terminal import Terminal

PATIENCE_SECONDS = 30
_LIBRARIES = ("asyncssh", "textual", "rich")
_ADDRESS, _PROMPT = "127.0.0.1", "Ready"


def require_working_session(config: Config, host_key: asyncssh.SSHKey) -> None:
    """Logs in, gets a screen and answers it, or else raises `StartupError`. It needs no port and no database."""
    os.environ.setdefault("LOGNAME", "ratti")  # asyncssh's client wants a local name, which a container may lack
    try:
        asyncio.run(asyncio.wait_for(_open_session(config, host_key), PATIENCE_SECONDS))
    except Exception as error:
        installed = ", ".join(f"{name} {version(name)}" for name in _LIBRARIES)
        raise StartupError(
            f"No SSH session opens with {installed}: {error!r}. Install ratti again, to get the versions that it needs."
        ) from None
    for counter in (LOGINS, FRAMES):
        counter.reset()


async def _open_session(config: Config, host_key: asyncssh.SSHKey) -> None:
    terminals: asyncio.Queue[Terminal] = asyncio.Queue()
    gate = Gate(config.limits, banned=lambda address: False)
    gate.admit(_ADDRESS)
    ssh = SSHDoor(config, gate, Quotas(config.limits), None, terminals.put_nowait)
    near, far = socket.socketpair()
    served = partial(Connection, ssh, ssh_options(config, host_key), _ADDRESS)
    await asyncio.get_running_loop().connect_accepted_socket(served, far)
    async with asyncssh.connect(
        _ADDRESS,
        sock=near,
        username="ratti",
        client_keys=[asyncssh.generate_private_key("ssh-ed25519")],
        compression_algs=["zlib@openssh.com"],
        known_hosts=None,
        agent_path=None,
        gss_host=None,
        x509_trusted_certs=None,
        config=None,
    ) as client:
        keys, screen, _ = await client.open_session(term_type="xterm", env={"LANG": "C.UTF-8"})

        async def answer() -> None:
            await screen.readuntil(_PROMPT)
            keys.write("\r")
            await screen.readuntil(RESTORE)

        await asyncio.gather(answer(), serve_screen(await terminals.get(), Preferences(), _ask, Load(), Pacer()))


async def _ask(frontend: Frontend) -> None:
    await frontend.menu("", options=[Option(_PROMPT, True)])
