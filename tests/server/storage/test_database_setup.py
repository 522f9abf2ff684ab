"""The databases that operators really have, and the ways in which they write them down."""

import os
import socket
import sqlite3
import subprocess
from urllib.parse import quote

import pytest

from ratti_server.config import StartupError
from ratti_server.store.location import parse_location
from support.clients import both_move
from support.games import eventually, needs
from support.marks import postgres_only, sqlite_only
from support.postgres import PASSWORD, free_port, name_of, sql


async def play_across_two_servers(serve, url):
    here, there = await serve(database=url), await serve(database=url)
    first, second = await here.pair(other_door=there)
    heard = []
    there.hub.notices.on_topic = heard.append
    await both_move(first, second)
    await first.move("draw")
    await eventually(lambda: ("move", first.state["game"]) in heard)  # through LISTEN


@postgres_only
@pytest.mark.parametrize("form", ["schema", "spaced password", "socket", "host list", "keywords"])
@pytest.mark.unmigrated
async def test_whatever_libpq_takes_works(serve, cluster, database, form):
    name = name_of(database)
    sql(database, f"CREATE SCHEMA club; CREATE ROLE {name} SUPERUSER LOGIN PASSWORD 'two words'")
    login = f"postgresql://ratti:{PASSWORD}@"
    url = {
        "schema": f"{database}?options=-csearch_path%3Dclub",
        "spaced password": f"postgres://{name}:two%20words@127.0.0.1:{cluster.port}/{name}",
        "socket": f"{login}{quote(str(cluster.socket_folder), safe='')}:{cluster.port}/{name}",
        "host list": f"{login}127.0.0.1:{free_port()},127.0.0.1:{cluster.port}/{name}",
        "keywords": f"host=127.0.0.1 port={cluster.port} dbname={name} user={name} password='two words'",
    }[form]
    await play_across_two_servers(serve, url)
    assert sql(database, f"SELECT count(*) FROM {'club' if form == 'schema' else 'public'}.games") == [(1,)]


@pytest.mark.parametrize(
    ("url", "expected"),
    [
        ("postgresql://h/x?options=-csearch_path=ratti", {"options": "-csearch_path=ratti"}),
        ("postgresql+psycopg2://me:a/b c%@h:1/x", {"password": "a/b c%", "host": "h", "dbname": "x"}),
        ("postgresql://me:12/b@h/x", {"password": "12/b", "host": "h"}),
        ("postgresql:///x?host=a:1&host=b:2", {"host": "a,b", "port": "1,2"}),
        ("postgresql://h/x?connect_timeout=9", {"connect_timeout": "9"}),
    ],
)
def test_looser_spellings_keep_their_meaning(url, expected):
    parameters = parse_location(url).parameters
    assert {key: parameters[key] for key in expected} == expected


@pytest.mark.parametrize(
    "url", ["postgresql://me:se@cret@h/x", "postgresql://me:secret@h:port/x", "secret", "a=secret"]
)
def test_a_wrong_location_is_explained_without_its_password(url):
    with pytest.raises(StartupError, match="A database is") as refusal:
        parse_location(url)
    assert "cret" not in str(refusal.value)


@postgres_only
@pytest.mark.unmigrated
async def test_pgbouncer_in_session_mode_works(serve, cluster, database):
    port, folder = free_port(), cluster.socket_folder
    (folder / "users.txt").write_text(f'"ratti" "{PASSWORD}"')
    (folder / "pgbouncer.ini").write_text(
        f"[databases]\n* = host=127.0.0.1 port={cluster.port}\n[pgbouncer]\nlisten_addr = 127.0.0.1\n"
        f"listen_port = {port}\nunix_socket_dir =\nauth_type = plain\nauth_file = users.txt\npool_mode = session\n"
    )

    def listening():
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", port)) == 0

    command = [needs("pgbouncer", "/usr/sbin:/usr/bin"), "-q", "pgbouncer.ini"]
    with subprocess.Popen(command, cwd=folder, user="postgres" if os.geteuid() == 0 else None) as pooler:
        try:
            await eventually(listening)
            await play_across_two_servers(serve, database.replace(f":{cluster.port}/", f":{port}/"))
        finally:
            pooler.kill()


@postgres_only
@pytest.mark.parametrize("encoding", ["SQL_ASCII", "LATIN1"])
async def test_a_database_that_cannot_hold_every_name_is_refused_at_start(serve, cluster, encoding):
    with pytest.raises(StartupError, match=f"encoding {encoding}, and names need UTF8"):
        await serve(database=cluster.new_database(f"ENCODING '{encoding}' TEMPLATE template0"))


@postgres_only
async def test_the_clients_encoding_is_not_the_environments(serve, monkeypatch):
    monkeypatch.setenv("PGCLIENTENCODING", "LATIN1")
    assert (await (await serve()).program("Łukasz")).hello["name"] == "Łukasz"


@sqlite_only
@pytest.mark.unmigrated
async def test_an_old_sqlite_is_refused_at_start(serve, monkeypatch):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 34, 1))
    with pytest.raises(StartupError, match=r"SQLite 3\.34\.1, and 3\.35 is needed"):
        await serve()
