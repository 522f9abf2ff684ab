"""Challenges and games hold their terms whole. What a game used to call its terms is its setup."""

import json
from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0009"
down_revision = "0008"


def upgrade() -> None:
    op.alter_column("games", "terms", new_column_name="setup")
    op.add_column("games", sa.Column("terms", sa.Text()))
    op.add_column("challenges", sa.Column("terms", sa.Text()))
    run = op.get_bind().execute
    for row in run(sa.text("SELECT * FROM challenges")).all():
        clock = row.seconds and {"seconds": row.seconds, "increment": row.increment, "per_move": bool(row.per_move)}
        terms = _terms(clock, row.rated, row.watchable, row.best_of)
        run(sa.text("UPDATE challenges SET terms = :terms WHERE code = :code"), {"terms": terms, "code": row.code})
    for name in ("seconds", "increment", "rated", "watchable", "best_of"):
        op.drop_column("challenges", name)
    page, last = sa.text("SELECT id, setup, watchable FROM games WHERE id > :last ORDER BY id LIMIT 1000"), ""
    while rows := run(page, {"last": last}).all():
        changes = [{"terms": _games_terms(row.setup, row.watchable), "id": row.id} for row in rows]
        run(sa.text("UPDATE games SET terms = :terms WHERE id = :id"), changes)
        last = rows[-1].id


def _games_terms(setup: str, watchable: bool) -> str:
    try:
        options = json.loads(setup)["options"]
        return _terms(options["clock"], options["rated"], watchable, options.get("series", {}).get("best_of", 1))
    except (ValueError, TypeError, KeyError, AttributeError):  # a damaged game must not stop the upgrade
        return _terms(None, False, watchable, 1)


def _terms(clock: Any, rated: bool, watchable: bool, best_of: int) -> str:
    terms = {"clock": clock, "rated": bool(rated), "watchable": bool(watchable), "best_of": best_of}
    return json.dumps(terms, separators=(",", ":"))
