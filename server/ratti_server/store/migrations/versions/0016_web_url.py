"""The web address of the server that started last."""

import sqlalchemy as sa
from alembic import op

revision = "0016"
down_revision = "0015"


def upgrade() -> None:
    op.add_column("last_start", sa.Column("web_url", sa.Text()))
