"""What a feature asks to have pushed, and its words in each language."""

from typing import Literal, TypeAlias

from msgspec import Struct

from dobleseis.features.push.bodies import NoticeKind, NoticeLanguage, Payload
from dobleseis.identity import PlayerId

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


_WORDS: dict[NoticeLanguage, dict[Subject, tuple[str, str]]] = {
    "es": {
        "table_invitation": ("{name} te invita a su mesa", "Toca para sentarte a jugar."),
        "party_invitation": ("{name} te quiere de frente", "Toca para jugar en pareja."),
        "round": ("{name}", "Empezó la ronda. Te toca la mesa {table}."),
        "fixture_opened": ("{name}", "Te esperan en la mesa para jugar tu partida."),
        "tournament_soon": ("{name}", "El torneo empieza en unos minutos."),
        "fixture_soon": ("{name}", "Tu partida empieza en menos de una hora."),
        "last_day": ("{name}", "Te queda menos de un día para jugar tu partida."),
        "offer": ("¡Hay mesa!", "Tienes unos segundos para aceptarla."),
        "seated": ("¡Hay mesa!", "Ya tienes asiento. Toca para jugar."),
        "daily": ("Las manos del día", "Las de hoy ya están repartidas."),
    },
    "pt": {
        "table_invitation": ("{name} chamou você para a mesa", "Toque para sentar e jogar."),
        "party_invitation": ("{name} quer fazer dupla com você", "Toque para jogar em dupla."),
        "round": ("{name}", "A rodada começou. Sua mesa é a {table}."),
        "fixture_opened": ("{name}", "Estão esperando você na mesa para a sua partida."),
        "tournament_soon": ("{name}", "O torneio começa em poucos minutos."),
        "fixture_soon": ("{name}", "Sua partida começa em menos de uma hora."),
        "last_day": ("{name}", "Falta menos de um dia para o prazo da sua partida."),
        "offer": ("Achamos uma mesa!", "Você tem alguns segundos para aceitar."),
        "seated": ("Achamos uma mesa!", "Seu lugar está pronto. Toque para jogar."),
        "daily": ("As mãos do dia", "As de hoje já foram distribuídas."),
    },
    "en": {
        "table_invitation": ("{name} invites you to their table", "Tap to take a seat."),
        "party_invitation": ("{name} wants you as a partner", "Tap to play as a pair."),
        "round": ("{name}", "The round has begun. You are at table {table}."),
        "fixture_opened": ("{name}", "They are waiting at the table for your match."),
        "tournament_soon": ("{name}", "The tournament starts in a few minutes."),
        "fixture_soon": ("{name}", "Your match starts in less than an hour."),
        "last_day": ("{name}", "You have less than a day left to play your match."),
        "offer": ("Table found!", "You have a few seconds to accept it."),
        "seated": ("Table found!", "Your seat is ready. Tap to play."),
        "daily": ("The daily deals", "Today's hands have been dealt."),
    },
}


def payload_of(notice: Notice, language: NoticeLanguage, sender_name: str) -> Payload:
    title, body = (
        text.format(name=sender_name or notice.name, table=notice.table)
        for text in _WORDS[language][notice.subject]
    )
    return Payload(
        kind=KINDS[notice.subject],
        title=title,
        body=body,
        language=language,
        path=notice.path,
        tag=notice.key,
    )
