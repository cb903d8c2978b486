"""HTTP bodies of a pasted list's preview."""

from dataclasses import dataclass
from typing import Annotated, Literal, TypeAlias

from pydantic import BaseModel, ConfigDict, Field

LONGEST_LIST = 100_000
MOST_LINES = 2_000
MOST_COLUMNS = 60

ListProblem: TypeAlias = Literal[
    # Doubts, which the organiser settles by ticking the row or not.
    "heading",
    "struck_out",
    "set_apart",
    "under_heading",
    "remark",
    "unnumbered",
    "one_name",
    "hyphen",
    "aside",
    "person_repeated",
    # Faults: the row cannot be entered as it is.
    "no_name",
    "too_many_names",
    "bad_name",
    "link",
    "phone",
    "word",
    "repeated",
    "already_entered",
    "full",
]
ListRefusal: TypeAlias = Literal["too_many_lines", "too_many_columns", "too_many_refused_names"]
"""`details.reason` of a `bad_message`, with the limit in `details.most`."""
ColumnUse: TypeAlias = Literal["first", "second", "unused"]
"""Whose name a column holds, or part of it. A pair may also stand whole in its `first`."""

_Names: TypeAlias = Annotated[list[Annotated[str, Field(max_length=200)]], Field(max_length=2)]


class _Body(BaseModel):
    model_config = ConfigDict(frozen=True, strict=True, extra="forbid")


class RowEdit(_Body):
    row: Annotated[int, Field(ge=0)]
    """An index into the preview's `rows`."""
    names: _Names


class PastedList(_Body):
    """A list from a chat or a spreadsheet, and the organiser's answers to an earlier preview."""

    text: Annotated[str, Field(max_length=LONGEST_LIST)]
    columns: Annotated[list[ColumnUse], Field(max_length=MOST_COLUMNS)] | None = None
    """The use of each of the preview's `columns`. Null has them guessed."""
    edits: Annotated[list[RowEdit], Field(max_length=MOST_LINES)] = []
    """Names to take in place of those that were read."""


@dataclass(frozen=True, slots=True, kw_only=True)
class PreviewColumn:
    heading: str
    """Empty if the list has no row of headings."""
    examples: tuple[str, ...]
    use: ColumnUse


@dataclass(frozen=True, slots=True, kw_only=True)
class PreviewRow:
    line: int
    """Counts from 1."""
    text: str
    names: tuple[str, ...]
    accepted: bool
    """Whether it is among the preview's `entrants`."""
    enterable: bool
    """Whether the organiser may take it as it is, accepted or not."""
    problem: ListProblem | None
    """Why it is not accepted, or what is in doubt about one that is."""


@dataclass(frozen=True, slots=True, kw_only=True)
class ListPreview:
    """How a pasted list was read. Nobody has been entered."""

    entrants: tuple[tuple[str, ...], ...]
    """Ready to be sent as an `EntrantList`."""
    rows: tuple[PreviewRow, ...]
    """What became of each line that is not empty."""
    columns: tuple[PreviewColumn, ...]
    """Empty unless the list is a table."""
    columns_in_doubt: bool
    """Whether the names could well be in other columns than those that were guessed."""
