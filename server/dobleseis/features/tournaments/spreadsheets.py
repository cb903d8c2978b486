"""A tournament's standings and matches, for a spreadsheet."""

import csv
import io
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import TypeAlias

from dobleseis.features.tournaments.bodies import Standing, Tournament
from dobleseis.infra.words import Language, game_word, words_in

_Row: TypeAlias = Sequence[str | int | None]


@dataclass(frozen=True, slots=True, kw_only=True)
class _Words:
    standings: str
    standings_headings: str
    stage: str
    matches: str
    match_headings: str
    withdrawn: str
    disqualified: str
    walkover: str
    foul: str
    lisa: str
    lisas: str


_SEPARATORS = {"comma": ",", "semicolon": ";"}


def standings_csv(tournament: Tournament, language: Language, separator: str) -> bytes:
    """With a byte order mark, without which Excel garbles accents."""
    text, mark = io.StringIO(), _SEPARATORS[separator]
    words = _words(tournament, language)
    headings, *rows = _standings(tournament.standings, words, by_group=False)
    csv.writer(text, delimiter=mark).writerow(headings)
    # Names are quoted, so that one holding the other separator cannot start a cell of its own.
    writer = csv.writer(text, delimiter=mark, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerows([_as_text(c) if isinstance(c, str) else c for c in row] for row in rows)
    return text.getvalue().encode("utf-8-sig")


def workbook(tournament: Tournament, language: Language) -> bytes:
    """Its cells have types, so a name needs no mark to stay text."""
    from xlsxwriter import Workbook  # Seldom needed.

    words, file = _words(tournament, language), io.BytesIO()
    sheets = {words.standings: _standings(tournament.standings, words, by_group=False)}
    for stage in tournament.stages:
        if stage.standings:
            sheets[f"{words.stage} {stage.number}"] = _standings(stage.standings, words, True)
    sheets[words.matches] = _matches(tournament, words)
    options = {"in_memory": True, "strings_to_formulas": False, "strings_to_urls": False}
    with Workbook(file, options) as book:
        bold = book.add_format({"bold": True})
        for name, rows in sheets.items():
            sheet = book.add_worksheet(name)
            for number, row in enumerate(rows):
                for column, cell in enumerate(row):
                    if cell not in (None, ""):
                        write = sheet.write_string if isinstance(cell, str) else sheet.write_number
                        write(number, column, cell, None if number else bold)
            sheet.freeze_panes(1, 0)
            sheet.autofit()
    return file.getvalue()


def _words(tournament: Tournament, language: Language) -> _Words:
    mode = tournament.settings.rules.mode
    lisa, lisas = (game_word(mode, key, language) for key in ("table.lisa", "table.lisas"))
    return _Words(**words_in(language, "sheet."), lisa=lisa, lisas=lisas)


def _standings(rows: Sequence[Standing], words: _Words, by_group: bool) -> Iterator[_Row]:
    yield words.standings_headings.format(lisas=words.lisas).split(",")
    for row in rows:
        name, partner, *_ = (*row.names, "")
        status = (
            words.disqualified if row.disqualified else words.withdrawn if row.withdrawn else ""
        )
        rank = (row.group_rank if by_group else None) or row.rank
        counts = row.played, row.losses, row.byes, row.lisas, row.penalty, row.group
        yield [rank, name, partner, row.wins, row.difference, row.points, *counts, status]


def _matches(tournament: Tournament, words: _Words) -> Iterator[_Row]:
    names = {each.entrant: each.names for each in tournament.entrants}
    yield words.match_headings.split(",")
    for round_ in tournament.rounds:
        for table in round_.tables:
            sides = [" / ".join(n for each in side for n in names[each]) for side in table.sides]
            winner = None if table.winner is None else sides[table.winner]
            note = words.walkover if table.absent else words.lisa if table.lisa else ""
            where = round_.stage_number, round_.number, table.number
            score = table.score or (None, None)
            yield [
                *where,
                sides[0],
                *score,
                sides[1],
                winner,
                note if table.foul is None else words.foul,
            ]


def _as_text(name: str) -> str:
    """A spreadsheet would run `=1+1`, and take `007` or `3-4` for a number or a date."""
    formula = name.startswith(("=", "+", "-", "@", "＝", "＋", "－", "＠"))
    return (
        f"'{name}"
        if formula or (name and sum(map(str.isalpha, name)) < 2 and name[0].isdigit())
        else name
    )
