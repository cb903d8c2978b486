"""Which columns of a table hold the names: by their headings, or else by what they hold."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, TypeAlias

from dobleseis.features.tournaments.lists import names
from dobleseis.features.tournaments.lists.bodies import ColumnUse, PreviewColumn
from dobleseis.features.tournaments.lists.lines import Line

Kind: TypeAlias = Literal["person", "surname", "team"]

_LINES_ABOVE_HEADINGS = 10
_ROWS_SAMPLED = 20
_EXAMPLES = 3
_PEOPLE: tuple[ColumnUse, ColumnUse] = ("first", "second")

_NAME = r"(?:(?:first|full|last|sur)? ?name|nombre|nome|apellido|sobrenome)s?"
_PERSON = (
    r"(?:jugadora?|jogadora?|player|participante?|integrante|companer[oa]|parceir[oa]|partner)s?"
)
_TEAM = r"(?:pareja|dupla|equipo|equipe|team|pair)s?"
_HEADING = re.compile(rf".*(?<![a-z]){_NAME}(?![a-z]).*|(?:{_PERSON}|{_TEAM})[\W_]*(?:\d|\b[ab])?")
"""What nobody is called, and so tells a row of headings from a row of people."""
_KINDS: list[tuple[Kind | None, str]] = [
    (None, r"tel[ef]|phone|celular|whats|mail|correo|cedula|club|usuario|\b(?:id|cpf)\b"),
    ("person", r"(?:nombre|nome)s? [ye] (?:apellido|sobrenome)|(?:tu|su|sua) (?:par|dup)"),
    ("surname", r"apellido|sobrenome|surname|last[ _]?name"),
    ("person", _PERSON),
    ("team", _TEAM),
    ("person", _NAME),
]
"""The first that a heading has: `Teléfono del compañero` is no person."""
_YES_OR_NO = re.compile(r"true|false|verdade\w+|falso|si|sim|yes|no|nao|ok|x|pag\w+|paid|pend\w+")


@dataclass(slots=True)
class Columns:
    """Of a list that is no table, there is one."""

    headings: Line | None
    kinds: list[Kind | None]
    uses: list[ColumnUse]
    examples: list[tuple[str, ...]]
    in_doubt: bool = False
    sparse: Sequence[int] = ()
    """Columns that were guessed to be unused only because few rows reach them."""

    def names_in(self, line: Line, in_pairs: bool) -> list[str]:
        cells = dict(enumerate(line.cells))
        if len(cells) == 1 and (line.numbered or not self.headings or self.uses[0] != "unused"):
            return names.split(cells[0], in_pairs)
        given_name_first = sorted(range(len(self.uses)), key=lambda n: self.kinds[n] == "surname")
        people = [
            [cells[n] for n in given_name_first if self.uses[n] == use and cells.get(n)]
            for use in _PEOPLE
        ]
        people += [[cells[n]] for n in self.sparse if n in cells]
        found = [name for parts in people if (name := " ".join(map(names.bare, parts)).strip())]
        return names.split(found[0], in_pairs) if len(found) == 1 else found

    def used_text(self, line: Line) -> str:
        """Without the columns that are unused, whatever they say."""
        used = (cell for cell, use in zip(line.cells, self.uses, strict=False) if use != "unused")
        return " ".join(used) if len(line.cells) > 1 else line.cells[0]

    def shown(self) -> tuple[PreviewColumn, ...]:
        headings = dict(enumerate(self.headings.cells if self.headings else ()))
        return tuple(
            PreviewColumn(heading=headings.get(n, ""), examples=self.examples[n], use=use)
            for n, use in enumerate(self.uses if len(self.uses) > 1 else ())
        )


def columns_of(
    lines: Sequence[Line], in_pairs: bool, chosen: Sequence[ColumnUse] | None
) -> Columns:
    headings = _headings(lines)
    rows = lines[lines.index(headings) + 1 :] if headings else lines
    width = max((len(line.cells) for line in lines), default=1)
    sample = [row for row in rows[:: len(rows) // _ROWS_SAMPLED + 1] if len(row.cells) > 1]
    held = [[row.cells[n] for row in sample if any(row.cells[n : n + 1])] for n in range(width)]
    kinds = [*map(_kind, headings.cells if headings else ()), *[None] * width][:width]
    examples = [tuple(cells[:_EXAMPLES]) for cells in held]
    columns = Columns(headings, kinds, ["unused"] * width, examples)
    of_names = [n for n in range(width) if 2 * sum(map(_may_be_name, held[n])) > len(held[n])]
    if chosen is not None:
        columns.uses[: len(chosen)] = chosen[:width]
    elif any(kinds) and headings and len(headings.cells) > 1:
        _choose_by_headings(columns, in_pairs, of_names)
    else:
        filled = [n for n in of_names if 2 * len(held[n]) >= len(sample)] or [0]
        for n, use in zip(filled, _PEOPLE, strict=False):
            columns.uses[n] = use if in_pairs else "first"
        columns.in_doubt = len(filled) > 1 + in_pairs
        columns.sparse = [
            n for n in range(width) if n not in filled and _is_sparse(held[n], sample)
        ]
    return columns


def _choose_by_headings(columns: Columns, in_pairs: bool, of_names: Sequence[int]) -> None:
    kinds, wanted = columns.kinds, 1 + in_pairs
    people = [n for n, kind in enumerate(kinds) if kind == "person"]
    surnames = [n for n, kind in enumerate(kinds) if kind == "surname"]
    if not people:
        people, surnames = surnames, []
    columns.in_doubt = len(people) > wanted
    if len(people) < wanted:
        # Beside one person's column, `Pareja` is their partner; beside two, it is the team's name.
        people = sorted(people + [n for n, kind in enumerate(kinds) if kind == "team"])
        columns.in_doubt = len({*of_names, *people} - {*surnames}) > 1
    for n, use in zip(people[:wanted], _PEOPLE, strict=False):
        columns.uses[n] = use
    for n in surnames:
        before, after = [p for p in people if p < n], [p for p in people if p > n]
        surname_first = surnames[0] < people[0]
        columns.uses[n] = columns.uses[after[0] if surname_first and after else before[-1]]


def _headings(lines: Sequence[Line]) -> Line | None:
    for line in lines[:_LINES_ABOVE_HEADINGS]:
        headed = any(_HEADING.fullmatch(names.folded(cell).strip(" *:")) for cell in line.cells)
        alone = len(line.cells) == 1
        if alone and (line.numbered or any(len(row.cells) > 1 for row in lines[-2:])):
            continue
        if headed and not _has_numbered_twin(line, lines):
            return line
    return None


def _has_numbered_twin(line: Line, lines: Sequence[Line]) -> bool:
    """Whether `Jugador 1` is somebody's name, as it is when other rows read `Jugador 3`."""

    def unnumbered(other: Line) -> list[str]:
        return [re.sub(r"\d+", "", cell) for cell in other.cells]

    return any(unnumbered(o) == unnumbered(line) and o.cells != line.cells for o in lines[:20])


def _kind(heading: str) -> Kind | None:
    text = names.folded(heading)
    return next((kind for kind, words in _KINDS if re.search(words, text)), None)


def _may_be_name(cell: str) -> bool:
    name = names.folded(names.bare(cell))
    return name[:1].isalpha() and not _YES_OR_NO.fullmatch(name)


def _is_sparse(cells: Sequence[str], sample: Sequence[Line]) -> bool:
    return 2 * len(cells) < len(sample) and all(map(_may_be_name, cells))
