"""A stamp for each recount, so that it can be worked out without holding the writer."""

from alembic import op
from sqlalchemy import Column, Text

revision = "0017"
down_revision = "0016"


def upgrade() -> None:
    op.add_column("recounts", Column("stamp", Text, nullable=False, server_default=""))
