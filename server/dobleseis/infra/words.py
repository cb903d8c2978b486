"""What the server says in each language. The web client's build sets it aside from `i18n/`."""

import json
from functools import cache
from importlib.resources import files
from typing import Literal, TypeAlias

Language: TypeAlias = Literal["es", "pt", "en"]


@cache
def words_in(language: Language, stem: str = "") -> dict[str, str]:
    """With a `stem`, only the strings whose keys start with it, by the rest of their keys."""
    path = files("dobleseis") / "static" / "words.json"
    words: dict[str, str] = json.loads(path.read_bytes())[language]
    return {key.removeprefix(stem): text for key, text in words.items() if key.startswith(stem)}


def game_word(mode: str, key: str, language: Language) -> str:
    """The string for `key`, in the game's own words if it has them."""
    words = words_in(language)
    return words.get(f"{key}.{mode}") or words[key]
