"""Who has been deleted, so that an entry which is applied late cannot bring them back."""

from alembic import op
from sqlalchemy import Column, Text

revision = "0007"
down_revision = "0006"


def upgrade() -> None:
    op.create_table("deleted_players", Column("digest", Text, primary_key=True))
