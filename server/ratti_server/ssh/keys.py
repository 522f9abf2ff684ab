"""The host key, and which clients' keys are too weak."""

import os
import tempfile
from contextlib import suppress
from pathlib import Path
from typing import Any, cast

import asyncssh

from ..config import StartupError

HOST_KEY = "ssh_host_ed25519_key"
SHORTEST_RSA = 2048  # bits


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


def is_weak(key: asyncssh.SSHKey) -> bool:
    """Says whether a key is DSA, or RSA that is too short."""
    if key.algorithm == b"ssh-rsa":
        return int(cast(Any, key.pyca_key).key_size) < SHORTEST_RSA
    return key.algorithm == b"ssh-dss"
