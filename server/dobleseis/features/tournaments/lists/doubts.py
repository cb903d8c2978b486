"""Whether each line of a list is an entrant, and what speaks against it."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from dobleseis.features.tournaments.lists import names
from dobleseis.features.tournaments.lists.bodies import ListProblem
from dobleseis.features.tournaments.lists.columns import Columns
from dobleseis.features.tournaments.lists.lines import Line

_TITLE = re.compile(
    r"\b(?:torneo|torneio|tournament|campeonato|championship|lista?|inscri\w+|entrants|domino(?:es)?"
    r"|participant\w+|jugadores|jogadores|players|parejas|duplas|pairs|total)\b|^sep="
)
_NOT_PLAYING = re.compile(
    r"\W*(?:lista de )?(?:fora|fuera|out|suplentes?|reservas?|reserves?|substitut\w+|subs|bajas?"
    r"|(?:e[nm] )?espera|wait(?:ing)? ?list|ausentes?|no van|nao vao|tal ?vez|maybe)(?:\W*$|\W*:)"
)
_STRUCK_OUT = re.compile("~.*\\w.*~|[\u0336❌✖🚫⛔]")
_PLACE_OR_HOUR = re.compile(
    r"\w\W*: |\b\d{1,2}(?:[:h]\d\d|/\d\d?| ?(?:[ap]\.? ?m|h|hs|hrs|horas)\b)|[📍🕐-🕧⏰📅🗓💰?]"
    r"|\b(?:lunes|martes|miercoles|jueves|viernes|sabado|\w+-feira|(?:mon|tues|wednes|thurs|fri"
    r"|satur|sun)day)\b"
)
_PARTICLE = re.compile(r"al|bin|d[aeio]?|d[ao]s|de[lr]|el?|i|l[ao]s?|v[ao]n|y")


@dataclass(slots=True)
class Reading:
    line: Line
    names: list[str]
    doubt: ListProblem | None = None
    taken: bool = True
    """Whether it is likelier to be an entrant than not."""


@dataclass(frozen=True, slots=True)
class _Habits:
    """What the lines of a list usually do. One that does otherwise is in doubt."""

    numbered: bool
    two_names: bool
    capitals: bool


def readings_of(lines: Sequence[Line], columns: Columns, in_pairs: bool) -> Iterator[Reading]:
    readings = [Reading(line, columns.names_in(line, in_pairs)) for line in lines]
    first = lines.index(columns.headings) + 1 if columns.headings else 0
    rows = readings[first:]
    habits = _Habits(
        numbered=3 * sum(row.line.numbered for row in rows) > len(rows),
        two_names=2 * sum(len(row.names) == 2 for row in rows) >= len(rows) and len(rows) > 2,
        capitals=2 * sum(_reads_as_sentence(row.names) for row in rows) <= len(rows),
    )
    at_the_top = True
    section: ListProblem | None = None
    for place, row in enumerate(readings):
        text = columns.used_text(row.line)
        not_playing = _NOT_PLAYING.match(names.folded(row.line.cells[0]))
        repeats_headings = columns.headings and row.line.cells == columns.headings.cells
        if not_playing:
            section, row.doubt, row.taken = "set_apart", "heading", False
        elif place < first or repeats_headings or _is_title(row, habits, at_the_top):
            section = None if at_the_top or repeats_headings else "under_heading"
            row.doubt, row.taken = "heading", False
        elif section == "set_apart":
            row.doubt, row.taken = section, False
        else:
            row.doubt, row.taken = _doubt(row, text, habits, in_pairs) or (section, True)
            at_the_top &= not row.taken
        yield row


def _is_title(row: Reading, habits: _Habits, at_the_top: bool) -> bool:
    line, text = row.line, names.folded(row.line.text)
    if line.numbered:
        return False
    if text.rstrip("*_ ").endswith(":") or re.match(r"\W*totale?s?\b", text):
        return True
    unlike_the_rest = habits.numbered or (habits.two_names and len(row.names) != 2)
    alone_in_its_row = sum(map(bool, line.cells)) == 1
    return alone_in_its_row and (at_the_top or unlike_the_rest) and bool(_TITLE.search(text))


def _doubt(
    row: Reading, text: str, habits: _Habits, in_pairs: bool
) -> tuple[ListProblem, bool] | None:
    """What is in doubt, and whether to take the row all the same. May part `Ana-Beto`."""
    lone, numbered = in_pairs and len(row.names) == 1, row.line.numbered
    if _STRUCK_OUT.search(text):
        return "struck_out", False
    in_a_sentence = habits.capitals and _reads_as_sentence(row.names)
    if in_a_sentence or _PLACE_OR_HOUR.search(names.folded(text)):
        return "remark", numbered and not (lone and habits.two_names)
    if lone and len(halves := [*filter(None, map(names.bare, row.names[0].split("-")))]) == 2:
        row.names = halves
        return "hyphen", numbered or not habits.numbered
    if habits.numbered and not numbered:
        return "unnumbered", in_pairs and len(row.names) == 2
    if lone:
        return "one_name", not habits.two_names
    if text.count("(") > "".join(row.names).count("("):
        return "aside", True
    return None


def _reads_as_sentence(people: Sequence[str]) -> bool:
    """Whether one of several words has a word in lower case that joins no surname."""
    return any(
        word.islower() and not _PARTICLE.fullmatch(word)
        for name in people
        if " " in name
        for word in name.split()
    )
