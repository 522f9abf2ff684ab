"""The nginx configuration of the docs, run on loopback in front of a server."""

import asyncio
import http.client
import socket
import ssl
import subprocess
from contextlib import closing, contextmanager, suppress
from ipaddress import ip_network
from pathlib import Path

import pytest
from websockets.asyncio.client import connect

from support.games import eventually, needs
from support.marks import sqlite_only
from support.postgres import free_port
from support.web import Tab

pytestmark = [sqlite_only, pytest.mark.thorough]
CLIENT = ("127.0.0.2", 0)  # another address than the proxy's


def self_signed(folder):
    """Makes a certificate for loopback, and returns a context that trusts it."""
    key = ["-newkey", "ec", "-pkeyopt", "ec_paramgen_curve:prime256v1", "-nodes", "-keyout", folder / "privkey.pem"]
    subject = ["-subj", "/CN=test", "-addext", "subjectAltName=IP:127.0.0.1", "-out", folder / "fullchain.pem"]
    subprocess.run([needs("openssl"), "req", "-x509", *key, *subject], check=True, capture_output=True)
    return ssl.create_default_context(cafile=folder / "fullchain.pem")


@contextmanager
def nginx(folder, plain_port, tls_port, web_port):
    site = (
        (Path(__file__).parents[3] / "docs/deploy/nginx.conf")
        .read_text()
        .replace("listen [::]", "#")
        .replace("listen 80", f"listen 127.0.0.1:{plain_port}")
        .replace("listen 443", f"listen 127.0.0.1:{tls_port}")
        .replace("127.0.0.1:8080", f"127.0.0.1:{web_port}")
        .replace("/etc/letsencrypt/live/games.example.org", str(folder))
    )
    scratch = "".join(f"{kind}_temp_path {kind};" for kind in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi"))
    whole = f"daemon off; master_process off; pid pid; events {{}} http {{ access_log off; {scratch}\n{site} }}"
    (folder / "nginx.conf").write_text(whole)
    program = needs("nginx", "/usr/sbin:/usr/bin")
    with subprocess.Popen([program, "-p", folder, "-e", "stderr", "-c", "nginx.conf"]) as process:
        try:
            yield
        finally:
            process.kill()


def is_listening(port):
    with suppress(ConnectionRefusedError), socket.create_connection(("127.0.0.1", port)):
        return True
    return False


def fetch(connection, path):
    with closing(connection):
        connection.request("GET", path)
        reply = connection.getresponse()
        return reply.status, reply.headers, reply.read()


async def test_through_nginx_the_cookie_is_secure_and_the_address_is_the_clients(serve, tmp_path):
    trust, plain_port, port = self_signed(tmp_path), free_port(), free_port()
    url = f"https://127.0.0.1:{port}"
    door = await serve(web=True, web_url=url, trusted_proxies=(ip_network("127.0.0.1"),))
    with nginx(tmp_path, plain_port, port, door.web.port):
        await eventually(lambda: is_listening(port))
        status, headers, _ = await asyncio.to_thread(
            fetch, http.client.HTTPConnection("127.0.0.1", plain_port), "/play"
        )
        assert (status, headers["Location"]) == (301, "https://games.example.org/play")

        secure = http.client.HTTPSConnection("127.0.0.1", port, context=trust)
        status, headers, page = await asyncio.to_thread(fetch, secure, "/play")
        assert status == 200 and page == (await door.web.get()).body and headers["Strict-Transport-Security"]
        cookie, *attributes = headers["Set-Cookie"].split("; ")
        assert cookie.startswith("__Host-") and "Secure" in attributes

        claims = {"Cookie": cookie, "X-Forwarded-For": "192.0.2.1"}
        options = {"ssl": trust, "origin": url, "additional_headers": claims, "proxy": None, "local_addr": CLIENT}
        async with connect(f"wss://127.0.0.1:{port}/socket", **options) as opened:
            tab = Tab(opened, (80, 24))
            tab.tell("hello", command="", columns=80, rows=24, confirmed=True, name="ada")
            await tab.sees("Lobby")
            [visitor] = door.hub.roster.visitors.values()
            assert visitor.caller.address == CLIENT[0] and visitor.caller.fingerprint.startswith("web:")
