"""Finds a list's words in a name, however they are disguised, but not inside other words."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from operator import attrgetter
from typing import NamedTuple

from dobleseis.features.accounts.screening.spelling import Letter, latin

# The shorter a word, the likelier that an innocent name spells it by chance.
_SHORTEST_SPACED = 4
"""`A. D. M.` are initials."""
_SHORTEST_DOUBLED = 5
"""`Mood` is not `mod`."""
_SHORTEST_SPACED_INSIDE = 8
"""`Ahmad Miner` holds no `*admin*`."""


@dataclass(frozen=True, slots=True)
class ListedWord:
    """`word`, `word*`, `*word` or `*word*`; with `!` in front, an exception to the others."""

    letters: str
    open_start: bool
    open_end: bool
    is_exception: bool
    written: str = field(compare=False)

    @classmethod
    def parse(cls, written: str) -> "ListedWord":
        word = written.removeprefix("!").strip()
        letters = "".join(filter(str.isalnum, "".join(map(latin, word))))
        return cls(letters, word.startswith("*"), word.endswith("*"), word != written, written)


class Match(NamedTuple):
    entry: ListedWord
    start: int
    end: int
    spaced: bool


@dataclass(slots=True, eq=False)
class _Node:
    """Of a trie, so that a long list costs a name no more than a short one."""

    letter: str = ""
    children: dict[str, "_Node"] = field(default_factory=dict)
    entries: list[ListedWord] = field(default_factory=list)


class _Reading(NamedTuple):
    """One way to read the letters from `start` on as the beginning of some entry."""

    node: _Node
    start: int
    spaced: bool = False
    doubled: bool = False


def _trie(entries: Iterable[ListedWord]) -> _Node:
    root = _Node()
    for entry in entries:
        node = root
        for letter in entry.letters:
            node = node.children.setdefault(letter, _Node(letter))
        node.entries.append(entry)
    return root


class WordList:
    def __init__(self, entries: Iterable[str]) -> None:
        parsed = list(map(ListedWord.parse, entries))
        self._at_word_start = _trie(parsed)
        self._inside_word = _trie(entry for entry in parsed if entry.open_start)

    def find(self, letters: Sequence[Letter]) -> list[Match]:
        """Every match that does not lie inside an exception."""
        found = list(self._matches(letters))
        exceptions = [match for match in found if match.entry.is_exception]
        return [
            match
            for match in found
            if not any(each.start <= match.start and match.end <= each.end for each in exceptions)
        ]

    def _matches(self, letters: Sequence[Letter]) -> Iterator[Match]:
        readings: list[_Reading] = []
        for place, letter in enumerate(letters):
            root = self._at_word_start if letter.begins_word else self._inside_word
            if letter.text == "r" or not root.children.keys().isdisjoint(letter.readings):
                readings.append(_Reading(root, place))  # An `r` may begin `rn`, read as `m`.
            if not readings:
                continue
            # Of those that differ only in where they start, the shortest stands for all. So the
            # work grows with a name's length, and not with its square.
            distinct = {
                (new.node, new.spaced, new.doubled, letters[new.start].begins_word): new
                for old in readings
                for new in _continued(old, letters, place)
            }
            readings = sorted(distinct.values(), key=attrgetter("start"))
            for reading in readings:
                for entry in reading.node.entries:
                    if _counts(entry, reading, letters[reading.start : place + 1]):
                        yield Match(entry, reading.start, place + 1, reading.spaced)


def _continued(reading: _Reading, letters: Sequence[Letter], place: int) -> Iterator[_Reading]:
    node, start, spaced, doubled = reading
    letter, is_first = letters[place], place == start
    spaced = spaced or (letter.after_gap and not is_first)
    for read in letter.readings:
        if read in node.children:
            yield _Reading(node.children[read], start, spaced, doubled)
    # `rn` looks like `m`: the `r` is read as one, and the `n` is passed over.
    if "m" in node.children and _is_rn(letters, place):
        yield _Reading(node.children["m"], start, spaced, doubled)
    if is_first:
        return
    if node.letter == "m" and _is_rn(letters, place - 1):
        yield _Reading(node, start, spaced, doubled)
    if not letter.text.isalnum():
        yield _Reading(node, start, True, doubled)
    elif letter.text == letters[place - 1].text and not letter.after_gap:
        yield _Reading(node, start, spaced, doubled or letter.copies == 2)


def _is_rn(letters: Sequence[Letter], place: int) -> bool:
    pair = letters[place : place + 2]
    return [letter.text for letter in pair] == ["r", "n"] and not pair[1].begins_word


def _counts(entry: ListedWord, reading: _Reading, letters: Sequence[Letter]) -> bool:
    begins, ends, length = letters[0].begins_word, letters[-1].ends_word, len(entry.letters)
    if not ((begins or entry.open_start) and (ends or entry.open_end)):
        return False
    shortest_spaced = _SHORTEST_SPACED if begins and ends else _SHORTEST_SPACED_INSIDE
    if reading.spaced and length < shortest_spaced:
        return False
    if reading.doubled and length < _SHORTEST_DOUBLED:
        return False
    typed = "".join(letter.text for letter in letters)
    # An exception has no disguises, and a number or a row of stars is not a word in one.
    return typed == entry.letters or (not entry.is_exception and any(map(str.isalpha, typed)))
