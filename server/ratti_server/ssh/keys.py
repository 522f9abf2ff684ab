"""The host key, and the keys that a private server lets in."""

import os
import tempfile
from contextlib import suppress
from pathlib import Path

import asyncssh

from ratti_engine import InvalidData, fields

from ..config import StartupError

HOST_KEY = "ssh_host_ed25519_key"


def host_key(folder: Path) -> asyncssh.SSHKey:
    path = folder / HOST_KEY
    try:
        if not path.exists():
            _generate(path)
        return asyncssh.read_private_key(path)
    except OSError as error:
        raise StartupError(f"Cannot use the host key {path}: {error.strerror}.") from None
    except (asyncssh.KeyImportError, asyncssh.KeyEncryptionError) as error:
        raise StartupError(f"Cannot read the host key {path}: {error}. It was left as it is.") from None


def _generate(path: Path) -> None:
    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    with tempfile.NamedTemporaryFile(dir=path.parent) as draft:  # mode 0600 from the start
        draft.write(asyncssh.generate_private_key("ssh-ed25519").export_private_key())
        draft.flush()
        os.fsync(draft.fileno())
        with suppress(FileExistsError):  # another server that shares the folder was first
            os.link(draft.name, path)


def allowed_keys(path: Path) -> asyncssh.SSHAuthorizedKeys:
    try:
        lines = [line.strip() for line in fields.read_text(path, 4_000_000).split("\n")]
    except InvalidData as error:
        raise StartupError(f"{path}: {error}") from None
    keys = {number: line for number, line in enumerate(lines, 1) if line and not line.startswith("#")}
    for number, line in keys.items():
        try:
            asyncssh.import_authorized_keys(line)  # in a whole file it would skip a bad line in silence
        except ValueError:
            raise StartupError(f"{path}, line {number}: this is not a public key as in authorized_keys.") from None
    if not keys:
        raise StartupError(f"{path} lists no key, so nobody could get in.")
    return asyncssh.import_authorized_keys("\n".join(keys.values()))
