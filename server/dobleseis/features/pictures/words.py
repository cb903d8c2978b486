"""Games, feats and dates, as pictures name them."""

from datetime import date

from dobleseis.engine.rules.mode import Rules
from dobleseis.infra.words import Language, words_in

FEATS = {
    "capicua": "bonus",
    "chuchazo": "bonus",
    "carroca": "batida",
    "la_e_lo": "batida",
    "cruzada": "batida",
}
"""The bonuses and batidas that get a picture of their own."""


def game_name(mode: str, language: Language) -> str:
    return words_in(language)[f"mode.{mode}"]


def game_in_words(rules: Rules, language: Language) -> str:
    mode = game_name(rules.mode, language)
    if rules.goal is None:
        return mode
    return words_in(language)["picture.goal"].format(mode=mode, goal=rules.goal)


def player_in_words(name: str | None, program: bool, language: Language) -> str:
    """The label comes first, since a name that does not fit loses its end."""
    name = name or words_in(language)["picture.nobody"]
    return f"({words_in(language)['table.program']}) {name}" if program else name


def date_in_words(day: date, language: Language) -> str:
    words = words_in(language, "picture.")
    month = words["months"].split()[day.month - 1]
    return words["date"].format(day=day.day, month=month, year=day.year)
