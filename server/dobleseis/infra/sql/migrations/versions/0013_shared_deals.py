"""Sets of deals that many people play, their attempts, and how many have each score."""

from alembic import op
from sqlalchemy import Boolean, Column, ForeignKey, Index, Integer, Text

revision = "0013"
down_revision = "0012"


def upgrade() -> None:
    op.create_table(
        "deal_sets",
        Column("name", Text, primary_key=True),
        Column("deals", Text, nullable=False),
        Column("field", Text, nullable=False),
    )
    op.create_table(
        "deal_attempts",
        Column("player", Text, ForeignKey("players.player", ondelete="CASCADE"), primary_key=True),
        Column("name", Text, primary_key=True),
        Column("practice", Boolean, primary_key=True),
        Column("day", Text),
        Column("moves", Text, nullable=False),
        Column("points", Text, nullable=False),
        Column("arrival", Integer),
        Column("score", Integer),
        Index("ix_deal_attempts_places", "name", "score", "arrival"),
    )
    op.create_table(
        "deal_bands",
        Column("name", Text, primary_key=True),
        Column("score", Integer, primary_key=True),
        Column("players", Integer, nullable=False),
    )
