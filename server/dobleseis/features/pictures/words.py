"""What pictures say, in each language."""

from datetime import date
from typing import Literal, TypeAlias

from dobleseis.engine.rules.mode import Rules
from dobleseis.infra.game_words import client_words

Language: TypeAlias = Literal["es", "pt", "en"]

WORDS: dict[Language, dict[str, str]] = {
    "es": {
        "shout": "¡{}!",
        "won": "Victoria",
        "won.line": "Que quede anotado",
        "drawn": "Empate",
        "lisa.line": "No les dejaron ni una mano",
        "feat.line": "{name}, en la mano {hand}",
        "goal": "{mode} a {goal}",
        "daily": "Manos del día",
        "daily.line": "¿Puedes hacerlo mejor?",
        "daily.place": "Puesto {place} de {of}",
        "percent": "{} %",
        "point": ",",
        "group": "Nuestra mesa",
        "group.line": "Te guardamos la silla",
        "nobody": "Anónimo",
        "date": "{day} {month} {year}",
        "months": "ene feb mar abr may jun jul ago sep oct nov dic",
    },
    "pt": {
        "shout": "{}!",
        "won": "Vitória",
        "won.line": "Pode anotar",
        "drawn": "Empate",
        "lisa.line": "Não deixaram ganhar nem uma mão",
        "feat.line": "{name}, na mão {hand}",
        "goal": "{mode} até {goal}",
        "daily": "Mãos do dia",
        "daily.line": "Consegue fazer melhor?",
        "daily.place": "{place}º de {of}",
        "percent": "{}%",
        "point": ",",
        "group": "Nossa mesa",
        "group.line": "Guardamos o seu lugar",
        "nobody": "Anônimo",
        "date": "{day} {month} {year}",
        "months": "jan fev mar abr mai jun jul ago set out nov dez",
    },
    "en": {
        "shout": "{}!",
        "won": "Victory",
        "won.line": "Put it on the record",
        "drawn": "A draw",
        "lisa.line": "They never won a hand",
        "feat.line": "{name}, in hand {hand}",
        "goal": "{mode} to {goal}",
        "daily": "Daily deals",
        "daily.line": "Can you do better?",
        "daily.place": "Place {place} of {of}",
        "percent": "{}%",
        "point": ".",
        "group": "Our table",
        "group.line": "We saved you a chair",
        "nobody": "Anonymous",
        "date": "{month} {day}, {year}",
        "months": "Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec",
    },
}

FEATS = {
    "capicua": "bonus",
    "chuchazo": "bonus",
    "carroca": "batida",
    "la_e_lo": "batida",
    "cruzada": "batida",
}
"""The bonuses and batidas that get a picture of their own."""


def game_name(mode: str, language: Language) -> str:
    return client_words(language)[f"mode.{mode}"]


def game_in_words(rules: Rules, language: Language) -> str:
    mode = game_name(rules.mode, language)
    return WORDS[language]["goal"].format(mode=mode, goal=rules.goal) if rules.goal else mode


def date_in_words(day: date, language: Language) -> str:
    words = WORDS[language]
    month = words["months"].split()[day.month - 1]
    return words["date"].format(day=day.day, month=month, year=day.year)
