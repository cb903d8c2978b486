"""What a name may be, and when two names would be taken for one another."""

import re
import string
import unicodedata
from functools import cache
from random import Random
from typing import get_args

from confusable_homoglyphs.utils import load

from dobleseis.engine.bots.names import BotName
from dobleseis.errors import Refused
from dobleseis.features.accounts.bodies import LONGEST_NAME, SHORTEST_USERNAME

RESERVED = ("bot", "cpu", "dobleseis", *get_args(BotName))

# Words that read the same in Spanish, Portuguese and English, and say nothing about their bearer.
_NICKNAMES = (
    *("Bachata", "Bolero", "Bongo", "Calipso", "Colibri", "Coral", "Mambo", "Mango"),
    *("Maraca", "Marimba", "Merengue", "Rumba", "Salsa", "Samba", "Sol", "Tango"),
)
_JOINER = "\u200d"
_BLANKS = "\u115f\u1160\u2800\u3164\uffa0"
"""Letters and symbols that are drawn as nothing."""
_MOST_MARKS = 3
_PLAIN_TEXT = re.compile("[\t -~¡-¬®-ÿ]*")
"""Visible Latin-1, which needs no look at each character. Most names are."""
_LATIN_VARIANT = re.compile(r"LATIN (?:\w+ )*?LETTER (?:SMALL CAPITAL |DOTLESS )?(\w)(?: WITH .+)?")
_ALIKE = str.maketrans({"0": "o", "1": "l", "i": "l", "|": "l", "m": "rn"})


def tidy(typed: str) -> str:
    """NFC with single spaces, and without what is invisible or reorders the text around it."""
    if _PLAIN_TEXT.fullmatch(typed):
        return " ".join(typed.split())
    kept: list[str] = []
    marks = 0
    for character in unicodedata.normalize("NFC", typed):
        if character.isspace() or character in _BLANKS:
            kept.append(" ")
        elif character == _JOINER:
            if kept and (_is_emoji(kept[-1]) or kept[-1] == "\ufe0f"):
                kept.append(character)
        elif _is_emoji(character) or not _is(character, "C"):
            marks = marks + 1 if _is(character, "M") else 0
            if marks <= _MOST_MARKS:
                kept.append(character)
    name = unicodedata.normalize("NFC", " ".join("".join(kept).split()))
    return name if any(_is_emoji(each) or _is(each, "LNPS") for each in name) else ""


def skeleton(name: str) -> str:
    """The same for names that differ only in case, accents, punctuation or look-alike letters.

    Accounts are stored under it: changing it needs a migration.
    """
    letters = "".join(map(plain, unicodedata.normalize("NFD", name))).translate(_ALIKE)
    return "".join(each for each in letters if _is_emoji(each) or _is(each, "LNS"))


def is_reserved(name: str) -> bool:
    """Whether only numbers and ornaments tell it from a bot's: `B0T`, `Maestro (CPU) 2`."""
    words = "".join(each if _is(each, "LMN") or each == "|" else " " for each in name).split()
    unnumbered = [word for word in words if not word.isdigit()]
    readings = (name, "".join(unnumbered), "".join(word.strip(string.digits) for word in words))
    reserved = re.compile(f"(?:{'|'.join(map(skeleton, RESERVED))})+")
    return any(reserved.fullmatch(skeleton(reading)) for reading in readings)


def guest_name(typed: str) -> str:
    """Empty if nothing visible was typed."""
    name = tidy(typed)
    if len(name) > LONGEST_NAME:
        raise _bad("too_long", f"a name may have {LONGEST_NAME} characters at most")
    return name


def account_name(typed: str) -> str:
    name = guest_name(typed)
    if len(name) < SHORTEST_USERNAME:
        raise _bad("too_short", f"a name needs at least {SHORTEST_USERNAME} characters")
    if not skeleton(name):
        raise _bad("characters", "a name needs a letter, a digit or an emoji")
    if is_reserved(name):
        raise _bad("reserved", "that name could be taken for a bot's or the server's")
    return name


def nickname(random: Random) -> str:
    return numbered(random.choice(_NICKNAMES), random)


def numbered(name: str, random: Random) -> str:
    suffix = f" {random.randrange(1000, 10_000)}"
    return name[: LONGEST_NAME - len(suffix)].rstrip() + suffix


def _bad(reason: str, message: str) -> Refused:
    return Refused("bad_name", message, reason=reason)


def _is(character: str, categories: str) -> bool:
    return unicodedata.category(character)[0] in categories


def _is_emoji(character: str) -> bool:
    # By range too, since phones know emoji that this Python's Unicode tables do not.
    return "\U0001f000" <= character <= "\U0001faff" or unicodedata.category(character) == "So"


def plain(character: str) -> str:
    """The lower-case Latin letters that `character` looks like, or else itself in lower case."""
    if character.isascii():
        return character.lower()
    if (compatible := unicodedata.normalize("NFKD", character)) != character:
        return "".join(map(plain, compatible))
    if variant := _LATIN_VARIANT.fullmatch(unicodedata.name(character, "")):
        return variant[1].lower()
    latin = _latin_look_alikes()
    return latin.get(character) or latin.get(character.swapcase()) or character.casefold()


@cache
def _latin_look_alikes() -> dict[str, str]:
    """From Unicode's list of confusables, of which only this small part stays in memory."""
    return {
        character: glyph["c"].lower()
        for character, glyphs in load("confusables.json").items()
        for glyph in glyphs
        if glyph["c"].isascii() and glyph["c"].isalnum()
    }
