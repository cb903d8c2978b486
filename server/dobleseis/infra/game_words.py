"""The web client's own strings about games, which its build sets aside."""

import json
from functools import cache
from importlib.resources import files


@cache
def client_words(language: str) -> dict[str, str]:
    path = files("dobleseis") / "static" / "games.json"
    words: dict[str, str] = json.loads(path.read_bytes())[language]
    return words


def game_word(mode: str, key: str, language: str) -> str:
    """The client's string for `key`, in the game's own words if it has them."""
    words = client_words(language)
    return words.get(f"{key}.{mode}") or words[key]
