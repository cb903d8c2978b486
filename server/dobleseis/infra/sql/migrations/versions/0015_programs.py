"""Which seats, results and tries at shared deals were a program's."""

from alembic import op
from sqlalchemy import Boolean, Column, false

revision = "0015"
down_revision = "0014"


def upgrade() -> None:
    for table in ("seats", "results", "deal_attempts"):
        op.add_column(table, Column("program", Boolean, nullable=False, server_default=false()))
