"""A throwaway PostgreSQL cluster on loopback."""

import glob
import itertools
import os
import shutil
import socket
import subprocess
import tempfile
from pathlib import Path

import sqlalchemy as sa

from support.games import needs

PASSWORD = "s3cret-pw"


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def name_of(url):
    return url.rpartition("/")[2]


def engine_for(url):
    return sa.create_engine(url.replace("postgresql:", "postgresql+psycopg:"), poolclass=sa.NullPool)


def sql(url, statement):
    """Runs one statement on either kind of database, behind the server's back. Returns its rows."""
    with engine_for(url).connect().execution_options(isolation_level="AUTOCOMMIT") as connection:
        result = connection.exec_driver_sql(statement)
        return result.all() if result.returns_rows else None


class Cluster:
    def __init__(self, durable=True):
        self._durability = "" if durable else "-c fsync=off -c full_page_writes=off"
        path = os.pathsep.join([*sorted(glob.glob("/usr/lib/postgresql/*/bin"), reverse=True), os.environ["PATH"]])
        self._programs = Path(needs("initdb", path)).parent
        self._user = "postgres" if os.geteuid() == 0 else None  # it refuses to run as root
        self._folder, self.port = Path(tempfile.mkdtemp(prefix="ratti-pg-")), free_port()
        self._numbers = itertools.count()
        (self._folder / "password").write_text(PASSWORD)
        if self._user:
            shutil.chown(self._folder, self._user)
        self._run("initdb", "-U", "ratti", "-A", "password", "--pwfile", "password", "-E", "UTF8", "--no-locale", "-N")
        self.start()

    def _run(self, program, *arguments):
        command = [self._programs / program, "-D", self._folder / "data", *arguments]
        subprocess.run(command, user=self._user, cwd=self._folder, check=True, stdout=subprocess.DEVNULL)

    @property
    def pid(self):
        return int((self._folder / "data/postmaster.pid").read_text().split()[0])

    def start(self):
        options = f"-h 127.0.0.1 -p {self.port} -k {self._folder} {self._durability}"
        self._run("pg_ctl", "-w", "-l", "log", "-o", options, "start")

    def stop(self):
        self._run("pg_ctl", "-w", "-m", "fast", "stop")

    def _url(self, name):
        return f"postgresql://ratti:{PASSWORD}@127.0.0.1:{self.port}/{name}"

    def new_database(self, options=""):
        name = f"test{next(self._numbers)}"
        sql(self._url("postgres"), f"CREATE DATABASE {name} {options}")
        return self._url(name)

    def drop(self, url):
        sql(self._url("postgres"), f"DROP DATABASE {name_of(url)} (FORCE)")

    @property
    def socket_folder(self):
        return self._folder

    def close(self):
        self.stop()
        shutil.rmtree(self._folder)
