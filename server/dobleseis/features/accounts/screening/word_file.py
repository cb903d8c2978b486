"""Reads the operator's word list, as a text editor or a spreadsheet saves it."""

import csv
import re
from collections.abc import Iterator
from importlib.resources import files

from dobleseis.features.accounts.names import tidy
from dobleseis.features.accounts.screening.spelling import latin
from dobleseis.features.accounts.screening.word_list import ListedWord

MOST_ENTRIES = 10_000
LONGEST_ENTRY = 40
MOST_WORDS_AN_ENTRY = 4
SHORTEST_ENTRY = 2
SHORTEST_OPEN_ENTRY = 3

_SEPARATORS = str.maketrans(";\t|", ",,,")
_COMMENT = re.compile(r"""(?:^[\s"']*|\s)(?:#(?!"?[,;\t])|//).*""")
_BULLET = re.compile(r"^(?:\d+[.)]|[-*•–—])\s+")
_WORD_COLUMN = re.compile(r"words?|palabras?|palavras?|terms?")
_TITLE = re.compile(
    r"sep=.?|.*\b(?:words|palabras|palavras|lista? de|(?:word|block|black) ?list)\b.*"
)
_PLAIN_ENTRY = re.compile(r"!?\*?[^*@$<>\[\]]+\*?")
_OTHER_COLUMN = re.compile(r"es|pt|en|\d+[-/.]\d+[-/.]\d+")


class BadWordFile(Exception):
    """Says which line is at fault, and how to mend it."""


def default_text() -> str:
    return files(__package__).joinpath("default_words.txt").read_text("utf-8")


def entries_of(text: str) -> list[str]:
    """In lower case, and each once."""
    entries: dict[ListedWord, None] = {}
    for number, cell in _cells(text):
        entry = ListedWord.parse(cell.lower())
        if problem := _problem(entry):
            raise BadWordFile(f'line {number}: "{cell[:60]}" {problem}')
        entries.setdefault(entry)
    if len(entries) > MOST_ENTRIES:
        raise BadWordFile(f"a list may have {MOST_ENTRIES:,} entries at most")
    return [entry.written for entry in entries]


def _cells(text: str) -> Iterator[tuple[int, str]]:
    """In a table with a column headed `word`, only that; otherwise all but row numbers."""
    rows = list(_rows(text))
    for place, (_, cells) in enumerate(rows[:10]):
        columns = [n for n, cell in enumerate(cells) if _WORD_COLUMN.fullmatch(_plain(cell))]
        if columns and sum(map(bool, cells)) > 1:
            for number, row in rows[place + 1 :]:
                if row != cells:
                    yield from ((number, row[n]) for n in columns if n < len(row) and row[n])
            return
    for place, (number, cells) in enumerate(rows):
        filled = list(filter(None, cells))
        if len(filled) > 1 and filled[0].isdigit():
            del filled[0]
        if len(filled) == 1 and (filled[0].endswith(":") or (place < 3 and _is_title(filled[0]))):
            continue
        yield from ((number, cell) for cell in filled)


def _rows(text: str) -> Iterator[tuple[int, list[str]]]:
    for number, line in enumerate(text.splitlines(), 1):
        if "\0" in line:
            raise BadWordFile(f"line {number} is not plain text; save the file as UTF-8")
        try:
            row = _COMMENT.sub("", line).translate(_SEPARATORS)
            cells = next(csv.reader([row], skipinitialspace=True), [])
        except csv.Error as error:
            raise BadWordFile(f"line {number}: {error}") from None
        cells = [_BULLET.sub("", tidy(cell)).strip("'\"‘’“”«» ") for cell in cells]
        if any(cells):
            yield number, cells


def _is_title(cell: str) -> bool:
    return any(pattern.fullmatch(_plain(cell)) for pattern in (_TITLE, _WORD_COLUMN))


def _plain(cell: str) -> str:
    return "".join(map(latin, cell))


def _problem(entry: ListedWord) -> str | None:
    if len(entry.written.split()) > MOST_WORDS_AN_ENTRY or len(entry.letters) > LONGEST_ENTRY:
        return "is too long; give each word a line of its own, and start a remark with #"
    if len(entry.letters) < SHORTEST_ENTRY:
        return f"needs at least {SHORTEST_ENTRY} letters or digits"
    if (entry.open_start or entry.open_end) and len(entry.letters) < SHORTEST_OPEN_ENTRY:
        return f"would refuse too much; a word with * needs at least {SHORTEST_OPEN_ENTRY} letters"
    if not _PLAIN_ENTRY.fullmatch(entry.written):
        return "has a symbol or markup; write the plain word, and its disguises are found too"
    if _OTHER_COLUMN.fullmatch(entry.written):
        return "looks like another column of a table; head the column of words with: word"
    return None
