"""What a program plays counts apart from what a person does, even for one and the same player.

So totals, ratings and leaderboards are kept by *board*, which their tables call `mode`.
"""

from sqlalchemy import ColumnElement

_PROGRAMS = "programs:"


def board_of(mode: str, program: bool) -> str:
    return _PROGRAMS + mode if program else mode


def of_people(board: ColumnElement[str]) -> ColumnElement[bool]:
    return ~board.startswith(_PROGRAMS)
