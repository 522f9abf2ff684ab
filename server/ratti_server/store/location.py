"""Where a database is, as the operator wrote it."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import sqlalchemy as sa
from sqlalchemy.exc import ArgumentError

from ratti_engine.text import clean

from ..config import Config, StartupError

_POSTGRES_SCHEME = re.compile(r"^postgres(ql)?(\+\w+)?://")
_POSTGRES_KEYWORDS = re.compile(r"\s*\w+\s*=")
_POSTGRES_DEFAULTS = {"connect_timeout": 3, "tcp_user_timeout": 10_000}
_FORMS = "A database is postgresql://USER:PASSWORD@HOST/NAME (write @ in a password as %40) or sqlite:///FILE."


@dataclass(frozen=True)
class SQLiteFile:
    url: sa.URL

    @property
    def path(self) -> Path:
        return Path(self.url.database or "").resolve()

    @property
    def name(self) -> str:
        return str(self.path)


@dataclass(frozen=True)
class PostgresServer:
    parameters: Mapping[str, Any] = field(repr=False)  # libpq's keywords, a password among them

    @property
    def name(self) -> str:
        """The server's address without its user or password, and so safe to log."""
        host, port, database = (self.parameters.get(key, "") for key in ("host", "port", "dbname"))
        return clean(f"postgresql://{host}:{port or 5432}/{database}", 300)


Location = SQLiteFile | PostgresServer


def location_of(config: Config) -> Location:
    if config.database is None:
        return SQLiteFile(sa.URL.create("sqlite", database=str(config.data_dir / "ratti.db")))
    return parse_location(config.database)


def parse_location(text: str) -> Location:
    try:
        if _POSTGRES_SCHEME.match(text) or _POSTGRES_KEYWORDS.match(text):
            parameters = _libpq_parameters(_POSTGRES_SCHEME.sub("postgresql://", text))
            if not any("@" in host for host in str(parameters.get("host")).split(",") if host[:1] not in "/@"):
                return PostgresServer({**_POSTGRES_DEFAULTS, **parameters, "client_encoding": "utf8"})
        elif (url := sa.make_url(text)).drivername == "sqlite" and url.database not in (None, "", ":memory:"):
            return SQLiteFile(url)
    except (ArgumentError, ValueError):
        pass  # its message could quote the password
    raise StartupError(_FORMS)


def _libpq_parameters(text: str) -> Mapping[str, Any]:
    """Reads an address as libpq does. What only SQLAlchemy takes, such as a bare / in a password, is read its way."""
    try:
        import psycopg
    except ImportError as error:
        raise StartupError('PostgreSQL needs the postgres extra: pip install ".[postgres]"') from error
    try:
        parameters = psycopg.conninfo.conninfo_to_dict(text)
        host, port, database = (str(parameters.get(key, "")) for key in ("host", "port", "dbname"))
        if re.fullmatch(r"[\d,]*", port) and "@" not in database and not re.fullmatch(r"[^:/]+:\d+", host):
            return parameters
    except psycopg.ProgrammingError:
        pass
    url = sa.make_url(text).set(drivername="postgresql+psycopg")
    return url.get_dialect()().create_connect_args(url)[1]
