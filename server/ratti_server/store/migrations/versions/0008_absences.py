"""What the server keeps about players who are away."""

import sqlalchemy as sa
from alembic import op

revision = "0008"
down_revision = "0007"


def upgrade() -> None:
    op.add_column("games", sa.Column("forfeited_by", sa.Integer()))
    for seat, outcome in enumerate(("second_by_forfeit", "first_by_forfeit")):
        forfeits = f"SELECT game_id FROM bouts WHERE outcome = '{outcome}'"
        op.execute(f"UPDATE games SET forfeited_by = {seat} WHERE id IN ({forfeits})")
    op.create_index("ix_seats_name", "seats", ["name"])
    op.create_index("ix_entrants_name", "entrants", ["name"])
    op.add_column("remarks", sa.Column("step", sa.Integer()))
    op.create_index("ix_remarks_room", "remarks", ["room"])
    op.create_index("ix_remarks_age", "remarks", ["step", "said_at"])
    op.add_column("news", sa.Column("text", sa.Text()))
