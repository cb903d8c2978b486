"""Every pairs match is graded: accuracies, their reviews, and casual matches in the backlog."""

from alembic import op
from sqlalchemy import BigInteger, Boolean, Column, ForeignKey, Integer, LargeBinary, Text, true

revision = "0014"
down_revision = "0013"


def upgrade() -> None:
    backlog, index = "fair_play_backlog", "ix_fair_play_backlog_waiting"
    op.add_column(backlog, Column("checked", Boolean, nullable=False, server_default=true()))
    op.drop_index(index, backlog)
    op.create_index(index, backlog, ["waiting", "checked", "place"])
    op.create_table(
        "reviews",
        Column("match", Text, primary_key=True),
        Column("grader", Integer, nullable=False),
        Column("at", BigInteger, nullable=False, index=True),
        Column("blob", LargeBinary, nullable=False),
    )
    op.create_table(
        "accuracies",
        Column("player", Text, ForeignKey("players.player", ondelete="CASCADE"), primary_key=True),
        Column("match", Text, primary_key=True),
        Column("mode", Text, nullable=False),
        Column("at", BigInteger, nullable=False),
        Column("grader", Integer, nullable=False),
        Column("listed", Boolean, nullable=False),
        Column("skill", Text, nullable=False),
    )
    op.create_index("ix_accuracies_latest", "accuracies", ["player", "mode", "at"])
