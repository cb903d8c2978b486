"""The code that stands in for a forgotten password, made to be copied by hand."""

import secrets
import unicodedata
from hashlib import sha256

_ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
"""Crockford's base 32, which has no two characters that are easily confused."""
_MISREADINGS = str.maketrans("OILU", "011V")
_GROUPS, _GROUP_SIZE = 5, 4


def new_code() -> str:
    """100 random bits, such as `7K2M-X9QD-4RTB-W0HC-5NZE`."""
    groups = (
        "".join(secrets.choice(_ALPHABET) for _ in range(_GROUP_SIZE)) for _ in range(_GROUPS)
    )
    return "-".join(groups)


def digest(typed: str) -> str:
    """The same whatever the case and the spacing. A code is random, so a fast hash is enough."""
    characters = filter(str.isalnum, unicodedata.normalize("NFKC", typed).upper())
    return sha256("".join(characters).translate(_MISREADINGS).encode()).hexdigest()
