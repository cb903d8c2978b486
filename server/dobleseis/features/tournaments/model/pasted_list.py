"""Entrants' names out of a list pasted from a chat or a spreadsheet."""

import csv
import io
import re
import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from dobleseis.features.accounts.bodies import LONGEST_NAME
from dobleseis.features.accounts.names import tidy
from dobleseis.features.accounts.screening.screen import Screen
from dobleseis.features.tournaments.bodies import ListPreview, ListProblem, PreviewRow
from dobleseis.features.tournaments.model import entry
from dobleseis.features.tournaments.model.refusals import bad_value
from dobleseis.features.tournaments.model.state import State

MOST_LINES = 2_000
LONGEST_LINE = 500

_TIME = r"\d{1,2}[:.]\d\d(?::\d\d)?(?:\s?[ap]\.?\s?m\.?)?"
_DATE = r"\d{1,4}[/.-]\d{1,2}(?:[/.-]\d{2,4})?"
_STAMP = rf"(?:{_DATE},? {_TIME}|{_TIME}(?:,? {_DATE})?)"
_CHAT_PREFIX = re.compile(rf"^\W?(?:\[{_STAMP}\]|{_STAMP} -) [^:]{{1,60}}: ", re.IGNORECASE)
"""What copying a message adds: `[25/12/26, 21:15] Juan: `."""
_LABEL = r"(?:pareja|dupla|equipo|equipe|pair|team|jugador|jogador|player|mesa|n[º°o]\.?)"
_MARKER = re.compile(
    rf"^(?:{_LABEL} ?#?\d{{1,3}} ?[.):-]+|\(?#?\d{{1,3}}(?: ?[.):º°ª-]+(?!\d)| |$)"
    r"|(?:\d\ufe0f?\u20e3|\U0001f51f)+[.)-]?|[-\u2013\u2014•·▪◦>]|\* )\s*",
    re.IGNORECASE,
)
"""A list's number or bullet."""
_BETWEEN_NAMES = [
    re.compile(pattern)
    for pattern in (
        r"\s*[\t;|]\s*",
        r"\s*[/\\&+]\s*",
        r" [-\u2013\u2014] ?|[-\u2013\u2014] ",
        r"\s*,\s*",
        r" (?:y|e|and|con|com|with) ",
        r" (?i:y|e|and|con|com|with) ",
    )
]
"""The surest first: `Ortega y Gasset / Ana` is two people."""
_ASIDE = re.compile(r"\([^()]*\)$|(?<!\S)[^\s@]+@[^\s@]+|\+?\d[\d ().-]{6,}\d")
"""A closing remark in brackets, an e-mail address or a telephone number."""
_CELL_OF_SEVERAL_LINES = re.compile(
    r'(?<![^\t;,\n])"[^"\n]{0,80}(?:\n[^"\n]{0,80}){1,3}"(?![^\t;,\r\n])'
)
_TITLE = re.compile(
    r"\b(?:torneo|torneio|tournament|campeonato|championship|lista?|inscri\w+|entrants|domino(?:es)?"
    r"|participant\w+|jugadores|jogadores|players|parejas|duplas|pairs|total)\b"
)
_COLUMNS = {
    "surname": re.compile(r"(?:apellidos?|sobrenome|surname|last ?name)\W*\d?"),
    "person": re.compile(
        r"(?:(?:first ?|full ?)?(?:name|nombre|nome)(?: completo| y apellidos?| d[eo]l?)? ?)?"
        r"(?:jugadora?|jogadora?|player|participante?|integrante|companer[oa]|parceir[oa]|partner)?"
        r"s?(?: ?name)?\W*(?:\d|\b[ab])?"
    ),
    "team": re.compile(
        r"(?:(?:nombre|nome) d\w+(?: la)? )?(?:pareja|dupla|equipo|equipe|team|pair)s?(?: name)?"
    ),
}


@dataclass(slots=True)
class _Line:
    number: int
    text: str
    cells: list[str]
    marked: bool = False
    """Whether it had a list's number or bullet."""
    heading: bool = False


def preview(state: State, text: str, screen: Screen | None = None) -> ListPreview:
    in_pairs = state.settings.format != "individual"
    lines = list(_lines(text))
    _keep_numbers_in_names(lines)
    _keep_name_columns(lines)
    named = [(line, names) for line in lines if (names := _names(line.cells, in_pairs))]
    if len(named) == 1 and not in_pairs:
        named = [(named[0][0], [name]) for name in named[0][1]]
    body = [(line, names) for line, names in named if not line.heading]
    mostly_marked = 2 * sum(line.marked for line, _ in body) > len(body)
    mostly_pairs = in_pairs and 2 * sum(len(names) == 2 for _, names in body) > len(body)
    entered = {entry.same_names(state.names(each.people)) for each in state.entrants}
    accepted: dict[tuple[str, ...], tuple[str, ...]] = {}
    rows, room = [], entry.room_left(state)
    for line, names in named:
        key, lone = entry.same_names(names), in_pairs and len(names) == 1
        unlike_the_rest = (mostly_marked and not line.marked) or (lone and mostly_pairs)
        problem: ListProblem | None = None
        if line.heading or _is_title(line, unlike_the_rest, at_the_top=not accepted):
            problem = "heading"
        elif len(names) > 1 + in_pairs:
            problem = "too_many_names"
        elif max(map(len, names)) > LONGEST_NAME:
            problem = "bad_name"
        elif screen and (fault := _fault(screen, names)):
            problem = fault
        elif lone and mostly_pairs:
            problem = "one_name"
        elif key in entered or key in accepted:
            problem = "already_entered" if key in entered else "repeated"
        elif len(accepted) + 1 > room:
            problem = "full"
        else:
            accepted[key] = tuple(names)
        rows.append(
            PreviewRow(
                line=line.number,
                text=line.text,
                names=tuple(names),
                accepted=problem is None,
                problem=problem or ("one_name" if lone else None),
            )
        )
    return ListPreview(entrants=tuple(accepted.values()), rows=tuple(rows))


def _fault(screen: Screen, names: Sequence[str]) -> ListProblem | None:
    faults = (screen.fault(name, "label") for name in names)
    return next((fault for fault in faults if fault and fault != "staff"), None)


def _lines(text: str) -> Iterator[_Line]:
    text = _CELL_OF_SEVERAL_LINES.sub(lambda cell: " ".join(cell[0].split()), text)
    written = [
        _CHAT_PREFIX.sub("", line[:LONGEST_LINE]) for line in text.lstrip("\ufeff").splitlines()
    ]
    if len(written) > MOST_LINES:
        raise bad_value("text", f"a list may have {MOST_LINES} lines at most")
    separator = _separator(written)
    for number, line in enumerate(written, 1):
        cells = next(csv.reader(io.StringIO(line), delimiter=separator, skipinitialspace=True), [])
        cells = list(map(tidy, cells if separator in line or line.startswith('"') else [line]))
        if any(cells):
            unmarked = _MARKER.sub("", cells[0])
            heading = line.lower().startswith("sep=")
            yield _Line(number, tidy(line), [unmarked, *cells[1:]], unmarked != cells[0], heading)


def _separator(lines: Sequence[str]) -> str:
    """What parts the columns: the surest mark that half the lines have, or else a tab."""
    filled = [line for line in lines if line.strip()]
    common = (mark for mark in "\t;|," if 2 * sum(mark in line for line in filled) >= len(filled))
    separator = next(common, "\t")
    # In `Pérez, Ana / Gómez, Beto` the commas are part of the names.
    slashed = sum(bool(re.search(r",[^,]* [/&] [^,]*,", line)) for line in filled)
    return "\t" if separator == "," and 2 * slashed >= len(filled) else separator


def _keep_numbers_in_names(lines: Sequence[_Line]) -> None:
    """In a list that is not numbered, `12 Apóstoles` is a name."""
    if 2 * sum(line.marked for line in lines) < len(lines):
        for line in lines:
            if line.cells[0] and (number := re.match(r"\d{1,3} (?=\w)", line.text)):
                line.cells[0], line.marked = number[0] + line.cells[0], False


def _keep_name_columns(lines: Sequence[_Line]) -> None:
    """If a row near the top names the columns, cuts the rows below it down to the names."""
    for place, line in enumerate(lines[:10]):
        kinds = [_column_kind(cell) for cell in line.cells]
        if not any(kinds) or (line.marked and len(kinds) == 1) or _has_numbered_twin(line, lines):
            continue
        for above in lines[: place + 1]:
            above.heading = True
        # Beside one person's column, `Pareja` is their partner; beside two, it is the team's name.
        wanted = {"person", "surname"} | ({"team"} if kinds.count("person") < 2 else set())
        for row in lines[place + 1 :] if len(kinds) > 1 else ():
            row.heading = row.cells == line.cells
            kept: list[str] = []
            for kind, cell in zip(kinds, row.cells, strict=False):
                if kind == "surname" and kept:
                    kept[-1] = f"{kept[-1]} {cell}".strip()
                elif kind in wanted:
                    kept.append(cell)
            row.cells = kept if len(row.cells) > 1 else row.cells
        return


def _has_numbered_twin(line: _Line, lines: Sequence[_Line]) -> bool:
    """Whether `Jugador 1` is somebody's name, as it is when other rows read `Jugador 3`."""

    def unnumbered(other: _Line) -> list[str]:
        return [re.sub(r"\d+", "", cell) for cell in other.cells]

    return any(unnumbered(o) == unnumbered(line) and o.cells != line.cells for o in lines[:20])


def _column_kind(cell: str) -> str | None:
    plain = _plain(cell).strip(" *:")
    named = any(character.isalpha() for character in plain) and len(plain) > 3
    return next((kind for kind in _COLUMNS if named and _COLUMNS[kind].fullmatch(plain)), None)


def _names(cells: Sequence[str], in_pairs: bool) -> list[str]:
    names = [name for cell in cells if (name := _bare(cell))]
    for between in _BETWEEN_NAMES if in_pairs else _BETWEEN_NAMES[:2]:
        if len(names) == 1:
            names = [name for part in between.split(names[0]) if (name := _bare(part))]
    return names


def _bare(text: str) -> str:
    """Without the ticks, emphasis and punctuation around it. Empty if it has no letter."""
    text = _ASIDE.sub("", text.strip()).strip()
    kept = [place for place, character in enumerate(text) if character.isalnum()]
    if not any(character.isalpha() for character in text):
        return ""
    name, after = text[kept[0] : kept[-1] + 1], text[kept[-1] + 1 : kept[-1] + 2]
    initial = after == "." and re.search(r"\b(?:\w|Jr|Sr)$", name)
    closes = (after == ")" and "(" in name) or (after == '"' and name.count('"') % 2)
    return name + after if initial or closes else name


def _is_title(line: _Line, unlike_the_rest: bool, at_the_top: bool) -> bool:
    if [_plain(name) for name in map(_bare, line.cells) if name] == ["total"]:
        return True
    if line.marked:
        return False
    if line.text.rstrip("*_ ").endswith(":") or (unlike_the_rest and at_the_top):
        return True
    alone_in_its_row = sum(map(bool, map(_bare, line.cells))) == 1
    titled = bool(_TITLE.search(_plain(line.text)))
    return titled and alone_in_its_row and (at_the_top or unlike_the_rest)


def _plain(text: str) -> str:
    """In lower case, without accents."""
    return "".join(
        c for c in unicodedata.normalize("NFD", text.casefold()) if not unicodedata.combining(c)
    )
