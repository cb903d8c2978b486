"""Who sat where, at each move of a record."""

from dobleseis.engine.rules.record import Record, RecordedPlayer
from dobleseis.identity import PlayerId


def person_at(record: Record, seat: int, hand: int, move: int) -> PlayerId | None:
    """Who held a seat at a move. None for a bot, or for someone since deleted."""
    holders: list[RecordedPlayer] = [record.players[seat]] if record.players else []
    holders += (t for t in record.seating if t.seat == seat and (t.hand, t.move) <= (hand, move))
    return PlayerId(holders[-1].player) if holders and holders[-1].player else None
