"""Tiles and moves as people write them, brought back to the one notation."""

import re
from unicodedata import normalize

from dobleseis.engine.rules.tiles import CEDE, DRAW, HALVES, PASS, REDEAL, TILE_OF, Move, Tile

_LONGEST = 200
_WORDS = {"pass": PASS, "paso": PASS, "passo": PASS, "draw": DRAW, "cede": CEDE, "redeal": REDEAL}
# Word processors turn a typed hyphen into one of these dashes.
_HALVES = r"([0-9]{1,2}) ?[-|:\u2010-\u2015\u2212] ?([0-9]{1,2})"
_LAID = re.compile(rf"(?:\[ ?{_HALVES} ?\]|{_HALVES}) ?(l|r|left|right)?")
_INVISIBLE = dict.fromkeys((0x200B, 0x200E, 0x200F, 0x2060, 0xFEFF))


def tidy(text: str) -> str:
    """In lower case, with single plain spaces and none around it."""
    return " ".join(text.translate(_INVISIBLE).lower().split())


def read_move(text: str) -> Move | None:
    if text in TILE_OF:
        return text
    text = tidy(text)
    if len(text) > _LONGEST:
        return None
    text = normalize("NFKC", text)
    if text in _WORDS:
        return _WORDS[text]
    laid = _LAID.fullmatch(text)
    if laid is None:
        return None
    *halves, end = laid.groups()
    low, high = sorted(int(half) for half in halves if half)
    move = f"{high}-{low} {end[0].upper()}" if end else f"{high}-{low}"
    return move if move in TILE_OF else None


def read_tile(text: str) -> Tile | None:
    move = read_move(text)
    return move if move in HALVES else None
