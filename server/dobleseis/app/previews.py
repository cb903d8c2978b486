"""What a chat shows for a link to one of the client's screens."""

from dataclasses import dataclass
from typing import Literal, TypeAlias

from dobleseis.engine.protocol.listings import Invitation

Language: TypeAlias = Literal["es", "pt", "en"]

TAGS: dict[Language, str] = {"es": "es", "pt": "pt-BR", "en": "en"}

_WORDS: dict[Language, dict[str, str]] = {
    "es": {
        "home": "Dobleseis: dominó en parejas",
        "join": "Te invitan a jugar dominó",
        "host": "{name} te invita a jugar dominó",
        "party": "Juega dominó en pareja conmigo",
        "friend": "Agrégame para jugar dominó",
        "club": "Únete a nuestro club de dominó",
        "tournament": "Torneo de dominó: inscripción, mesas y posiciones",
        "watch": "Mira esta partida de dominó",
        "replay": "Repasa esta partida de dominó",
        "pitch": "Gratis, en el navegador y sin registro.",
        "goal": "{mode} a {goal}.",
        "seats": "Asientos libres: {free} de {seats}.",
        "begun": "La partida ya empezó.",
    },
    "pt": {
        "home": "Dobleseis: dominó em duplas",
        "join": "Chamaram você para jogar dominó",
        "host": "{name} chamou você para jogar dominó",
        "party": "Vem jogar dominó em dupla comigo",
        "friend": "Me adiciona para jogar dominó",
        "club": "Entre no nosso clube de dominó",
        "tournament": "Torneio de dominó: inscrições, mesas e classificação",
        "watch": "Assista a esta partida de dominó",
        "replay": "Reveja esta partida de dominó",
        "pitch": "Grátis, no navegador e sem cadastro.",
        "goal": "{mode} até {goal}.",
        "seats": "Lugares vagos: {free} de {seats}.",
        "begun": "A partida já começou.",
    },
    "en": {
        "home": "Dobleseis: partnership dominoes",
        "join": "You are invited to play dominoes",
        "host": "{name} invites you to play dominoes",
        "party": "Play dominoes as my partner",
        "friend": "Add me to play dominoes",
        "club": "Join our dominoes club",
        "tournament": "A dominoes tournament: entries, tables and standings",
        "watch": "Watch this game of dominoes",
        "replay": "Replay this game of dominoes",
        "pitch": "Free, in your browser, with no sign-up.",
        "goal": "{mode} to {goal}.",
        "seats": "Free seats: {free} of {seats}.",
        "begun": "The match has begun.",
    },
}


@dataclass(frozen=True, slots=True)
class Preview:
    title: str
    description: str


def language_for(accepted: str) -> Language:
    """The first that we speak of an `Accept-Language` header's. Most chats send none."""
    for entry in accepted.lower().split(","):
        for language in TAGS:
            if entry.partition(";")[0].partition("-")[0].strip() == language:
                return language
    return "es"


def preview_of(subject: str, language: Language) -> Preview:
    return Preview(_WORDS[language][subject], _WORDS[language]["pitch"])


def invitation_preview(invitation: Invitation, language: Language) -> Preview:
    words, rules, seats = _WORDS[language], invitation.rules, invitation.seats
    host = None if invitation.host is None else seats[invitation.host]
    mode = rules.mode.capitalize()
    game = words["goal"].format(mode=mode, goal=rules.goal) if rules.goal else f"{mode}."
    state = words["seats" if invitation.status == "waiting" else "begun"]
    room = state.format(free=seats.count(None), seats=len(seats))
    title = words["host"].format(name=host.name) if host and host.name else words["join"]
    return Preview(title, f"{game} {room} {words['pitch']}")
