"""The names in a cell: parted from each other, and from the ticks and remarks around them."""

import re
import unicodedata

_BETWEEN_NAMES = [
    re.compile(pattern)
    for pattern in (
        r"[;|]",
        r"[/\\&+]",
        r" [-\u2013\u2014]|[-\u2013\u2014] ",
        r",",
        r" (?:y|e|and|con|com|with) ",
        r" (?i:y|e|and|con|com|with) ",
    )
]
"""The surest first: `Ortega y Gasset / Ana` is two people."""
_CONTACT = re.compile(r"(?<!\S)[^\s@]+@[^\s@]+|\+?\d[\d ().-]{6,20}\d")
"""An e-mail address or a telephone number."""
_ASIDE = re.compile(r"\([^()]*\)(?=\W*$)")
"""A closing remark in brackets."""
_LETTER = re.compile(r"[^\W\d_]")
_FIRST_TO_LAST_LETTER_OR_DIGIT = re.compile(r"[^\W_](?:.*[^\W_])?")
_INITIAL = re.compile(r"\b(?:\w|Jr|Sr)$")
_ACCENTS = re.compile("[\u0300-\u036f]")


def split(text: str, in_pairs: bool) -> list[str]:
    """In an individual, only a mark that is in no name parts two people."""
    text = _CONTACT.sub("", text)
    for between in _BETWEEN_NAMES if in_pairs else _BETWEEN_NAMES[:2]:
        parts = between.split(_ASIDE.sub("", text), maxsplit=5)
        if len(parts) > 1 and len(names := [*filter(None, map(bare, parts))]) > 1:
            return names
    return [*filter(None, [bare(text)])]


def bare(text: str) -> str:
    """Without the ticks, emphasis and punctuation around it. Empty if it has no letter."""
    text = _ASIDE.sub("", _CONTACT.sub("", text))
    found = _LETTER.search(text) and _FIRST_TO_LAST_LETTER_OR_DIGIT.search(text)
    if not found:
        return ""
    name, after = found[0], text[found.end() : found.end() + 1]
    initial = after == "." and _INITIAL.search(name)
    closes = (after == ")" and "(" in name) or (after == '"' and name.count('"') % 2)
    return name + after if initial or closes else name


def folded(text: str) -> str:
    """In lower case, without accents."""
    return _ACCENTS.sub("", unicodedata.normalize("NFD", text.casefold()))
