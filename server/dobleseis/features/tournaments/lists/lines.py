"""Cuts a pasted text into lines and cells, without what a chat or a list's numbering adds."""

import csv
import re
from collections.abc import Sequence
from dataclasses import dataclass

from dobleseis.errors import Refused
from dobleseis.features.accounts.names import tidy
from dobleseis.features.tournaments.lists.bodies import MOST_COLUMNS, MOST_LINES, ListRefusal

LONGEST_CELL = 300
"""Far more than any two names, so a cell that is cut short is refused for its length anyway."""

_TIME = r"\d{1,2}[:.]\d\d(?::\d\d)?(?:\s?[ap]\.?\s?m\.?)?"
_DATE = r"\d{1,4}[/.-]\d{1,2}(?:[/.-]\d{2,4})?"
_STAMP = rf"(?:{_DATE},? {_TIME}|{_TIME}(?:,? {_DATE})?)"
_CHAT_PREFIX = re.compile(rf"^\W?(?:\[{_STAMP}\]|{_STAMP} -) [^:]{{1,60}}: ", re.IGNORECASE)
"""What copying a message adds: `[25/12/26, 21:15] Juan: `."""
_CHAT_NOTICE = re.compile(r"<[^<>\s]+ [^<>]{1,60}>\W?$")
"""`<Se editó este mensaje.>`"""
_LABEL = r"(?:pareja|dupla|equipo|equipe|pair|team|jugador|jogador|player|mesa|n[º°o]\.?)"
_MARKER = re.compile(
    rf"^(?:{_LABEL} ?#?\d{{1,3}} ?[.):-]+|\(?#?\d{{1,4}}(?: ?[.):º°ª-]+(?!\d)| |$)"
    r"|(?:\d\ufe0f?\u20e3|\U0001f51f)+[.)-]?|[-\u2013\u2014•·▪◦>]|\* )\s*",
    re.IGNORECASE,
)
"""A list's number or bullet."""
_CELL_OF_SEVERAL_LINES = re.compile(
    r'(?<![^\t;,|\n])"[^"\n]{0,80}(?:\n[^"\n]{0,80}){1,3}"(?![^\t;,|\r\n])'
)


@dataclass(slots=True)
class Line:
    number: int
    text: str
    cells: list[str]
    numbered: bool
    """Whether it had a list's number or bullet, which `cells` are without."""


def lines_of(text: str, in_pairs: bool) -> list[Line]:
    """Those that hold more than a number or a bullet."""
    text = _CELL_OF_SEVERAL_LINES.sub(lambda cell: " ".join(cell[0].split()), text)
    written = text.lstrip("\ufeff").splitlines()
    if len(written) > MOST_LINES:
        raise past_limit("too_many_lines", "lines", MOST_LINES)
    filled = [
        (number, _CHAT_NOTICE.sub("", _CHAT_PREFIX.sub("", line)))
        for number, line in enumerate(written, 1)
        if line.strip()
    ]
    separator = _separator([line for _, line in filled])
    rows = [(number, _cells(line, separator)) for number, line in filled]
    if len(rows) == 1 and not in_pairs and separator != "\t":
        rows = [(rows[0][0], [cell]) for cell in rows[0][1]]  # `Ana, Beto, Cruz`
        if len(rows) > MOST_LINES:
            raise past_limit("too_many_lines", "lines", MOST_LINES)
    if any(len(cells) > MOST_COLUMNS for _, cells in rows):
        raise past_limit("too_many_columns", "columns", MOST_COLUMNS)
    lines = [_line(number, cells, separator) for number, cells in rows]
    _keep_numbers_in_names(lines)
    return [line for line in lines if any(line.cells)]


def past_limit(reason: ListRefusal, what: str, most: int) -> Refused:
    message = f"a list may have {most} {what} at most"
    return Refused("bad_message", message, reason=reason, field="text", most=most)


def _separator(lines: Sequence[str]) -> str:
    """What parts the columns: the surest mark that half the lines have, or else a tab."""
    common = (mark for mark in "\t;|," if 2 * sum(mark in line for line in lines) >= len(lines))
    separator = next(common, "\t")
    # In `Pérez, Ana / Gómez, Beto` the commas are part of the names.
    slashed = sum(line.count(",") == 2 and (" / " in line or " & " in line) for line in lines)
    return "\t" if separator == "," and 2 * slashed >= len(lines) else separator


def _cells(line: str, separator: str) -> list[str]:
    if '"' not in line:
        return line.rstrip(separator).split(separator)
    return next(csv.reader([line.rstrip(separator)], delimiter=separator, skipinitialspace=True))


def _line(number: int, written: Sequence[str], separator: str) -> Line:
    first, *others = cells = [tidy(cell[:LONGEST_CELL]) for cell in written]
    text = (" · " if separator == "\t" else f"{separator} ").join(filter(None, cells))
    unnumbered = _MARKER.sub("", first)
    return Line(number, text[:LONGEST_CELL], [unnumbered, *others], unnumbered != first)


def _keep_numbers_in_names(lines: Sequence[Line]) -> None:
    """In a list that is not numbered, `12 Apóstoles` is a name."""
    if 2 * sum(line.numbered for line in lines) < len(lines):
        for line in lines:
            if line.cells[0] and (number := re.match(r"\d{1,4} (?=\w)", line.text)):
                line.cells[0], line.numbered = number[0] + line.cells[0], False
