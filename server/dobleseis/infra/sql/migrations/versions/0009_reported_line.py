"""Which line of its chat a report is about."""

from alembic import op
from sqlalchemy import Column, Integer

revision = "0009"
down_revision = "0008"


def upgrade() -> None:
    op.add_column("reports", Column("line", Integer))
