"""Everyone's name for the moderators' search, and rows that go when their player does."""

from hashlib import sha256

from alembic import op
from sqlalchemy import Column, Text, text

revision = "0008"
down_revision = "0007"

_CASCADES = {
    "histories": {"player": "CASCADE"},
    "results": {"player": "CASCADE", "partner": "SET NULL"},
    "totals": {"player": "CASCADE"},
    "partners": {"player": "CASCADE", "partner": "CASCADE"},
    "ratings": {"player": "CASCADE"},
    "refunds": {"player": "CASCADE"},
    "fair_play_pairs": {"first": "CASCADE", "second": "CASCADE"},
    "fair_play_flags": {"first": "CASCADE", "second": "CASCADE"},
    "reported_lines": {"player": "CASCADE"},
}


def upgrade() -> None:
    op.add_column("players", Column("skeleton", Text))
    op.create_index("ix_players_player", "players", ["player"], unique=True)
    for table, columns in _CASCADES.items():
        for column in columns:
            _add_unknown_players(table, column)
        with op.batch_alter_table(table) as altered:
            for column, action in columns.items():
                name = f"fk_{table}_{column}"
                altered.create_foreign_key(name, "players", [column], ["player"], ondelete=action)


def _add_unknown_players(table: str, column: str) -> None:
    sql = op.get_bind()
    unknown = text(f'SELECT "{column}" FROM {table} EXCEPT SELECT player FROM players')
    for player in filter(None, sql.scalars(unknown).all()):
        row = {"digest": sha256(player.encode()).hexdigest()[:32], "player": player}
        sql.execute(text("INSERT INTO players (digest, player) VALUES (:digest, :player)"), row)
