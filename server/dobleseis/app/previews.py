"""What a chat shows for a link to one of the client's screens."""

import asyncio
import re
from contextlib import suppress
from dataclasses import dataclass

from aiohttp import web

from dobleseis.engine.protocol.listings import Invitation
from dobleseis.errors import Refused
from dobleseis.features.accounts.public_names import PublicNames
from dobleseis.features.pictures.painter import CAN_DRAW
from dobleseis.features.pictures.service import Cards
from dobleseis.features.pictures.words import game_in_words
from dobleseis.features.play.routes import invitation
from dobleseis.features.play.service import Tables
from dobleseis.identity import MatchId
from dobleseis.infra.http import address_of, service
from dobleseis.infra.words import Language, words_in

LONGEST_WAIT_S = 2

TAGS: dict[Language, str] = {"es": "es", "pt": "pt-BR", "en": "en"}


@dataclass(frozen=True, slots=True)
class Preview:
    title: str
    description: str
    image: str = "/static/icons/preview.jpg"


def language_for(accepted: str) -> Language:
    """The first that we speak of an `Accept-Language` header's. Most chats send none."""
    for entry in accepted.lower().split(","):
        for language in TAGS:
            if entry.partition(";")[0].partition("-")[0].strip() == language:
                return language
    return "es"


async def preview_for(request: web.Request, subject: str, language: Language) -> Preview:
    """A link's own `lang` is its sender's, which says more than a chat's headers do."""
    language = language_for(f"{request.query.get('lang', '')},{language}")
    if lesson := _lesson_preview(request.match_info.get("topic"), language):
        return lesson
    # The page says what is wrong with a link, and must not wait long for the database.
    with suppress(Refused, TimeoutError):
        if invite := request.match_info.get("invite"):
            services = service(request, Tables), service(request, PublicNames)
            found = await invitation(invite, address_of(request), *services)
            return _invitation_preview(found, language)
        async with asyncio.timeout(LONGEST_WAIT_S):
            if CAN_DRAW and (pictured := await _pictured(request, subject, language)):
                return pictured
    words = words_in(language, "preview.")
    return Preview(words[subject], words["pitch"])


def _lesson_preview(topic: str | None, language: Language) -> Preview | None:
    """For a game's page of how to play."""
    words = words_in(language)
    if (name := words.get(f"mode.{topic}")) is None:
        return None
    about = words[f"learn.{topic}.about"]
    return Preview(f"{name} · {words['learn.title']}", f"{about}. {words['preview.pitch']}")


async def _pictured(request: web.Request, subject: str, language: Language) -> Preview | None:
    """For a link that has a picture of its own."""
    cards, named = service(request, Cards), request.match_info
    id = named.get("match") or named.get("group") or request.query.get("score", "")
    if not (id.isascii() and id.isalnum()):
        return None
    query = f"lang={language}"
    if subject == "replay":
        hand = request.query.get("hand", "")
        number = int(hand) if re.fullmatch("[1-9][0-9]{0,3}", hand) else None
        card = await cards.of_match(MatchId(id), number, language)
        path, query = "matches", f"hand={number}&{query}" if number else query
    elif subject == "group":
        path, card = "groups", await cards.of_group(id, language)
    elif subject == "daily":
        path, card = "scores", await cards.of_score(id, language)
    else:
        return None
    description = f"{card.footer}. {words_in(language)['preview.pitch']}"
    return Preview(
        f"{card.sign} · {card.caption}", description, f"/api/{path}/{id}/picture?{query}"
    )


def _invitation_preview(invitation: Invitation, language: Language) -> Preview:
    words, seats = words_in(language, "preview."), invitation.seats
    host = None if invitation.host is None else seats[invitation.host]
    state = words["seats" if invitation.status == "waiting" else "begun"]
    room = state.format(free=seats.count(None), seats=len(seats))
    title = words["host"].format(name=host.name) if host and host.name else words["join"]
    return Preview(title, f"{game_in_words(invitation.rules, language)}. {room} {words['pitch']}")
