"""What the door answers to plain requests, and whom it lets open a socket."""

import gzip
import logging
import re
from ipaddress import ip_network

import pytest
from websockets.datastructures import Headers
from websockets.exceptions import InvalidStatus

from ratti_server.config import Config
from ratti_server.web.browser import Browser
from support.marks import sqlite_only
from support.postgres import sql

pytestmark = sqlite_only
PROXIES = (ip_network("127.0.0.1"), ip_network("10.0.0.0/8"))


@pytest.fixture
async def web(serve):
    return (await serve(web=True)).web


def cookie_of(reply):
    """Returns the name and value of the cookie that is set, and its attributes."""
    pair, *attributes = reply.headers["Set-Cookie"].split("; ")
    return pair, set(attributes)


async def test_the_page_comes_compressed_under_a_strict_policy_and_only_once(web):
    plain, packed = await web.get("/join/abc?x=1"), await web.get("/", {"Accept-Encoding": "br, gzip"})
    assert plain.status == 200 and gzip.decompress(packed.body) == plain.body and len(packed.body) < 50_000
    assert (await web.get("/", {"Accept-Encoding": "gzip;q=0"})).body == plain.body
    policy = plain.headers["Content-Security-Policy"]
    assert policy.startswith("default-src 'none'") and "frame-ancestors 'none'" in policy and "unsafe" not in policy
    assert (plain.headers["X-Content-Type-Options"], plain.headers["Referrer-Policy"]) == ("nosniff", "no-referrer")
    known = {"If-None-Match": plain.headers["ETag"]}
    again, head = await web.get("/", known), await web.get("/", method="HEAD")
    assert (again.status, again.body, head.status, head.body) == (304, b"", 200, b"") and cookie_of(again)
    assert (await web.get("/", {**known, "Accept-Language": "it"})).status == 200


async def test_the_page_is_in_the_most_wanted_language_that_we_have(serve):
    web = (await serve(web=True, language="it")).web
    for wanted, language in {"en-GB,it": "en", "de, en;q=0.5, IT-ch;q=0.8": "it", "en;q=0": "it", ";;": "it"}.items():
        assert f'lang="{language}"'.encode() in (await web.get("/", {"Accept-Language": wanted})).body, wanted


async def test_what_is_no_page_gets_a_sentence_and_no_cookie(web):
    for path, method, status in (("/robots.txt", "GET", 404), ("/../cli.py", "GET", 404), ("/", "POST", 405)):
        reply = await web.get(path, method=method)
        assert reply.status == status and b"<p>" in reply.body and "Set-Cookie" not in reply.headers
    icon = await web.get("/icon.png")
    assert "Set-Cookie" not in icon.headers and "max-age" in icon.headers["Cache-Control"]
    assert (await web.get("/socket", {"Origin": web.url})).status == 426
    assert "Questa pagina non esiste" in (await web.get("/a.b", {"Accept-Language": "it"})).body.decode()


async def test_a_cookie_is_long_and_new_and_then_renewed(web):
    (pair, attributes), (other, _) = cookie_of(await web.get()), cookie_of(await web.get())
    assert re.fullmatch(r"ratti=[\w-]{43}", pair) and pair != other
    assert attributes == {"HttpOnly", "SameSite=Lax", "Path=/", "Max-Age=34560000"}
    assert cookie_of(await web.get("/", {"Cookie": f'odd="{{; {pair}; a=b'})) == (pair, attributes)
    assert cookie_of(await web.get("/", {"Cookie": "ratti=short"}))[0] != "ratti=short"


async def test_a_cookie_is_stored_as_a_hash_once_it_is_used_and_never_logged(web, database, tmp_path, caplog):
    caplog.set_level(logging.DEBUG)
    caplog.set_level(logging.INFO, "websockets.client")  # the test's own end of the socket
    caplog.handler.setLevel(logging.DEBUG)
    cookie = cookie_of(await web.get("/play"))[0].partition("=")[2]
    assert not any(sql(database, f"SELECT * FROM {table}") for table in ("accounts", "visitors"))
    await (await web.screen("ada", cookie=cookie)).sees("Lobby")
    stored = b"".join(file.read_bytes() for file in tmp_path.glob("ratti.db*"))
    fingerprint = re.search(r"web:[\w+/]{43}", caplog.text)[0]
    assert fingerprint.encode() in stored and cookie.encode() not in stored and cookie not in caplog.text


async def test_only_our_own_page_opens_a_socket(serve):
    web = (await serve(web=True, web_url="https://ratti.example.org")).web
    for origin in (None, "null", "https://other.example", "http://ratti.example.org", "http://127.0.0.1:1"):
        with pytest.raises(InvalidStatus, match="403"):
            await web.socket(origin=origin)
    for origin in (web.url, "https://ratti.example.org"):
        await web.socket(origin=origin)


async def test_a_strangers_name_for_this_server_gets_neither_page_nor_socket(web):
    stranger = {"Host": "other.example", "Origin": "http://other.example"}
    for path in ("/", "/socket"):
        reply = await web.get(path, stranger)
        assert reply.status == 403 and f"Open this server at http://localhost:{web.port}" in reply.body.decode()
    for host in ("192.168.1.7:8080", "[fd00::7]", "club-pc", "Club-PC.local:80"):
        assert (await web.get("/", {"Host": host})).status == 200


@pytest.mark.parametrize(
    ("peer", "forwarded", "address"),
    [
        ("192.0.2.1", "198.51.100.7", "192.0.2.1"),
        ("127.0.0.1", "198.51.100.7", "198.51.100.7"),
        ("127.0.0.1", "203.0.113.5, 198.51.100.7, 10.1.1.1", "198.51.100.7"),
        ("127.0.0.1", "198.51.100.7:4711", "198.51.100.7"),
        ("127.0.0.1", "[2001:DB8::1]:4711", "2001:db8::1"),
        ("127.0.0.1", "::ffff:198.51.100.7", "198.51.100.7"),
        ("127.0.0.1", "198.51.100.7, unknown", "127.0.0.1"),
    ],
)
def test_a_forwarded_address_is_believed_only_from_a_trusted_proxy(database, tmp_path, peer, forwarded, address):
    config = Config(tmp_path, tmp_path, trusted_proxies=PROXIES)
    assert Browser.of(Headers({"X-Forwarded-For": forwarded}), peer, config).address == address


@pytest.mark.parametrize(
    ("url", "peer", "headers", "is_secure"),
    [
        ("http://club.example", "127.0.0.1", {"X-Forwarded-Proto": "https"}, True),
        ("http://club.example", "192.0.2.1", {"X-Forwarded-Proto": "https"}, False),
        ("https://club.example", "192.0.2.1", {"Host": "club.example"}, True),
        ("https://club.example", "127.0.0.1", {"Host": "127.0.0.1:8080"}, True),
        ("https://club.example", "192.0.2.1", {"Host": "192.0.2.9:8080"}, False),
    ],
)
def test_behind_tls_the_cookie_is_secure(database, tmp_path, url, peer, headers, is_secure):
    config = Config(tmp_path, tmp_path, web_url=url, trusted_proxies=PROXIES)
    cookie = Browser.of(Headers(headers), peer, config).renewed_cookie()
    assert cookie.startswith("__Host-") == cookie.endswith("; Secure") == is_secure
