"""What lists of finished tournaments show, and rows of their players that go when those do."""

from hashlib import sha256

from alembic import op
from sqlalchemy import Column, Integer, Text, text

revision = "0010"
down_revision = "0009"

_UNKNOWN = "SELECT player FROM tournament_players EXCEPT SELECT player FROM players"


def upgrade() -> None:
    sql = op.get_bind()
    # SQLite reaches a column by walking through all before it, and a state is long.
    in_order = sql.dialect.name == "sqlite"
    with op.batch_alter_table("tournaments", recreate="always" if in_order else "auto") as altered:
        before = "state" if in_order else None
        altered.add_column(Column("version", Integer), insert_before=before)
        altered.add_column(Column("summary", Text), insert_before=before)
    for player in sql.scalars(text(_UNKNOWN)).all():
        row = {"digest": sha256(player.encode()).hexdigest()[:32], "player": player}
        sql.execute(text("INSERT INTO players (digest, player) VALUES (:digest, :player)"), row)
    with op.batch_alter_table("tournament_players") as altered:
        altered.add_column(Column("participation", Text))
        name = "fk_tournament_players_player"
        altered.create_foreign_key(name, "players", ["player"], ["player"], ondelete="CASCADE")
