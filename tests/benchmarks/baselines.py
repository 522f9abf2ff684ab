"""What we compare with, as a program that prints its port: a bare echo, and the same app in a process each."""

import asyncio
import fcntl
import os
import pty
import struct
import sys
import tempfile
import termios

import asyncssh


class Anyone(asyncssh.SSHServer):
    def public_key_auth_supported(self):
        return True

    def validate_public_key(self, username, key):
        return True

    def session_requested(self):
        return Echo() if sys.argv[1] == "echo" else OwnProcess()


class Echo(asyncssh.SSHServerSession):
    arguments = ()

    def connection_made(self, channel):
        self.channel = channel

    def shell_requested(self):
        return True

    def exec_requested(self, command):
        self.arguments = ["--bot", "easy"]
        return True

    def data_received(self, data, datatype):
        self.channel.write(data)


class OwnProcess(Echo):
    def session_started(self):
        self._task = asyncio.create_task(self._run())

    async def _run(self):
        master, slave = pty.openpty()
        fcntl.ioctl(slave, termios.TIOCSWINSZ, struct.pack("HHHH", 24, 80, 0, 0))
        with tempfile.TemporaryDirectory() as home:
            environment = {**os.environ, "TERM": "xterm-256color", "XDG_DATA_HOME": home, "XDG_CONFIG_HOME": home}
            terminal = {"stdin": slave, "stdout": slave, "stderr": slave, "env": environment}
            app = await asyncio.create_subprocess_exec(sys.executable, "-m", "ratti_tui", *self.arguments, **terminal)
            asyncio.get_running_loop().add_reader(master, lambda: self.channel.write(os.read(master, 65536)))
            await self.channel.wait_closed()
            asyncio.get_running_loop().remove_reader(master)
            app.kill()
            await app.wait()

    def data_received(self, data, datatype):
        pass


async def main():
    key = asyncssh.generate_private_key("ssh-ed25519")
    options = {"server_host_keys": [key], "encoding": None, "line_editor": False}
    listener = await asyncssh.create_server(Anyone, "127.0.0.1", 0, **options)
    print(listener.get_port(), flush=True)
    await asyncio.sleep(600)


if __name__ == "__main__":
    asyncio.run(main())
