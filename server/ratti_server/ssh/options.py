"""What the server offers a client, and how it turns one away before the handshake."""

import os
import struct
from pathlib import Path

import asyncssh
from asyncssh.kex import get_kex_algs

from ratti_engine.options import user_folder

from ..config import Config
from .login import Authenticator

# The client's order decides. Ours starts with curve25519 because Dropbear sends a guess, and asyncssh
# and Dropbear only agree that the guess was right when it is first on both lists.
_KEY_EXCHANGES = (
    "curve25519-sha256",
    "curve25519-sha256@libssh.org",
    "mlkem768x25519-sha256",
    "sntrup761x25519-sha512",
)
_CIPHERS = "aes128-gcm@openssh.com,aes256-gcm@openssh.com,aes128-ctr,aes256-ctr"
_MACS = "hmac-sha2-256-etm@openssh.com,hmac-sha2-512-etm@openssh.com,hmac-sha2-256"
_DISCONNECT, _TOO_MANY_CONNECTIONS = 1, 12  # RFC 4253


def ssh_options(config: Config, host_key: asyncssh.SSHKey) -> asyncssh.SSHServerConnectionOptions:
    if user_folder(Path.home) is None:
        os.environ["HOME"] = str(config.data_dir)  # asyncssh works out ~/.ssh, though we have it read nothing there
    return asyncssh.SSHServerConnectionOptions(
        server_factory=Authenticator,
        server_host_keys=[host_key],
        server_version="ratti",
        config=None,
        kex_algs=[name for name in _KEY_EXCHANGES if name.encode() in get_kex_algs()],  # some need newer cryptography
        encryption_algs=_CIPHERS,
        mac_algs=_MACS,
        compression_algs=["none", "zlib@openssh.com"],  # paramiko cannot connect without "none"
        pubkey_signature_algs="*",  # with DSA and RSA's SHA-1, so that accounts with old keys and clients still open
        max_auth_tries=config.limits.login_tries,
        max_startups=None,  # the gate counts these, and says why it refuses
        encoding=None,
        line_editor=False,
        agent_forwarding=False,
        x11_forwarding=False,
        gss_host=None,
        x509_trusted_certs=None,
        login_timeout=0,  # ours says why
        keepalive_interval=config.timing.keepalive,
        keepalive_count_max=2,
    )


def refusal_packets(reason: str) -> bytes:
    """Returns a version line and an unencrypted disconnect message, which every client shows."""
    text = reason.encode()
    payload = struct.pack(f">BII{len(text)}sI", _DISCONNECT, _TOO_MANY_CONNECTIONS, len(text), text, 0)
    padding = -(len(payload) + 5) % 8 + 8
    return b"SSH-2.0-ratti\r\n" + struct.pack(">IB", len(payload) + padding + 1, padding) + payload + bytes(padding)
