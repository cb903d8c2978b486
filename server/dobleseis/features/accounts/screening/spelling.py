"""A name as a row of letters, each with everything that a reader could take it for."""

import re
import unicodedata
from dataclasses import dataclass
from functools import lru_cache
from itertools import groupby

from dobleseis.features.accounts.names import plain

_READ_AS = {
    "0": "o",
    "1": "il",
    "3": "e",
    "4": "a",
    "5": "s",
    "7": "t",
    "8": "b",
    "9": "g",
    "@": "a",
    "$": "s",
    "€": "e",
    "!": "i",
    "¡": "i",
    "|": "il",
    "*": "aeiou",
    "l": "i",
    "v": "u",
    "ñ": "n",
}
_MOST_LETTERS_A_CHARACTER = 2
"""`ﬁ` is two letters, but `ﷺ`, which spells out as eighteen, is an ornament."""
_EMOJI_LETTER = re.compile(r"(?:NEGATIVE \w+ LATIN CAPITAL|REGIONAL INDICATOR SYMBOL) LETTER (\w)")


@dataclass(slots=True)
class Letter:
    """A letter, a digit, or a symbol that may stand for a letter."""

    text: str
    readings: str
    after_gap: bool
    """A space, punctuation or an emoji comes before it."""
    begins_word: bool
    """As after a gap, and also at the `J` and the `7` of `soyJuan77`."""
    ends_word: bool = True
    copies: int = 1
    """How many of it stand in a row here."""


@lru_cache(maxsize=4096)
def latin(character: str) -> str:
    """What it looks like, in lower case and without accents. `ñ` is a letter of its own."""
    if character in "ñÑ":
        return "ñ"
    if (digit := unicodedata.digit(character, None)) is not None:
        return str(digit)
    text = "".join(each for each in plain(character) if unicodedata.category(each)[0] != "M")
    return text if len(text) <= _MOST_LETTERS_A_CHARACTER else " "


def spell(name: str) -> list[Letter]:
    letters: list[Letter] = []
    drawn = [(typed, text) for typed in name for text in _emoji_letter(typed) or latin(typed)]
    kinds = [_kind(typed, text) for typed, text in drawn]
    for (typed, text), before, kind, after in zip(
        drawn, ["gap", *kinds], kinds, [*kinds[1:], "gap"], strict=False
    ):
        if kind == "gap":
            continue
        begins = _begins_word(before, kind, after)
        if letters:
            letters[-1].ends_word = begins
        readings = text + ("l" if text == "i" and typed.isupper() else _READ_AS.get(text, ""))
        letters.append(Letter(text, readings, after_gap=before == "gap", begins_word=begins))
    for _, same in groupby(letters, key=lambda letter: letter.text):
        row = list(same)
        for letter in row:
            letter.copies = len(row)
    return letters


def _emoji_letter(character: str) -> str:
    """`🅰` and half a flag are letters, though Unicode's list of look-alikes lacks them."""
    found = character >= "\U0001f100" and _EMOJI_LETTER.fullmatch(unicodedata.name(character, ""))
    return found[1].lower() if found else ""


def _kind(typed: str, text: str) -> str:
    if text.isalpha() and not typed.isalpha():
        return "ornament"
    if text.isalpha():
        return "upper" if typed.isupper() else "lower"
    if text.isdigit():
        return "digit"
    return "symbol" if text in _READ_AS else "gap"


def _begins_word(before: str, kind: str, after: str) -> bool:
    if before == "upper" and kind in ("upper", "lower"):
        return (kind, after) == ("upper", "lower")
    return before != kind or kind == "symbol"
