"""What a feature asks to have pushed, and what a device is sent for it."""

from typing import Literal, TypeAlias

from msgspec import Struct

from dobleseis.features.push.bodies import NoticeKind, Payload
from dobleseis.identity import PlayerId
from dobleseis.infra.words import Language, words_in

Subject: TypeAlias = Literal[
    "table_invitation",
    "party_invitation",
    "round",
    "fixture_opened",
    "tournament_soon",
    "fixture_soon",
    "last_day",
    "offer",
    "seated",
    "daily",
]

KINDS: dict[Subject, NoticeKind] = {
    "table_invitation": "invitation",
    "party_invitation": "invitation",
    "round": "call",
    "fixture_opened": "call",
    "tournament_soon": "fixture",
    "fixture_soon": "fixture",
    "last_day": "fixture",
    "offer": "table",
    "seated": "table",
    "daily": "daily",
}


class Notice(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """It waits in Redis, so this is a stored format."""

    subject: Subject
    key: str
    """Names the occasion. A player gets one notice for it, however often that is asked for."""
    path: str
    until: int
    """When it is no longer worth showing."""
    sender: PlayerId | None = None
    """A friend, whose id ends `key`. It is dropped if they are by then no friend, or banned."""
    name: str = ""
    """A tournament's. A sender's name is read as the notice is sent."""
    table: int = 0


def payload_of(notice: Notice, language: Language, sender_name: str) -> Payload:
    words = words_in(language, "notice.")
    title, body = (
        words[key].format(name=sender_name or notice.name, table=notice.table)
        for key in (f"{notice.subject}.title", notice.subject)
    )
    return Payload(
        kind=KINDS[notice.subject],
        title=title,
        body=body,
        language=language,
        path=notice.path,
        tag=notice.key,
    )
