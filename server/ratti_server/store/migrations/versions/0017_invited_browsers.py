"""An invitation can let an account's browsers into a server that lists its keys."""

import sqlalchemy as sa
from alembic import op

revision = "0017"
down_revision = "0016"


def upgrade() -> None:
    op.add_column("accounts", sa.Column("invited_utc", sa.BigInteger()))
