"""Names that claim to speak for the site."""

from collections.abc import Sequence
from dataclasses import replace

from dobleseis.features.accounts.screening.spelling import Letter
from dobleseis.features.accounts.screening.word_list import Match, WordList

PRODUCT = "dobleseis"
_DISTINCTIVE_LENGTH = 9
"""A site with a shorter name, such as `Dominó`, cannot keep it out of players' names."""

_ROLES = WordList(
    (
        *("admin*", "*admin", "!administ*", "!adminic*", "adm", "mod", "mods", "staff", "sysop"),
        *("*administrador*", "*administrator*", "administración", "administração"),
        *("!administratori*", "!moderatori*"),
        *("administration", "*moderador*", "*moderator*", "moderación", "moderação", "moderation"),
        *("soporte", "suporte", "support", "soporte técnico", "suporte técnico", "support team"),
        *("tech support", "helpdesk", "webmaster", "atención al cliente", "servicio al cliente"),
        *("customer service", "cuenta oficial", "conta oficial", "official account"),
    )
)
"""Refused wherever they stand."""
_VOICES = ("oficial", "official", "sistema", "system", "servidor", "server", "seguridad")
_VOICES_ALONE = WordList((*_VOICES, "segurança", "security", "atendimento"))
_BESIDE_THE_SITE = WordList(
    (
        *_VOICES,
        *("segurança", "security", "atendimento", "equipo", "equipe", "team", "bot", "info"),
        *("ayuda", "ajuda", "help", "avisos", "noticias", "news", "verificado", "verified"),
        *("dueño", "dono", "owner", "fundador", "founder", "ceo", "dev"),
    )
)
"""Harmless in `João Oficial` or `Equipo Azul`."""


class Staff:
    def __init__(self, site_name: str) -> None:
        self._sites = WordList((f"*{PRODUCT}*", f"*{site_name}*"))

    def is_claimed(self, letters: Sequence[Letter], by_player: bool) -> bool:
        """A club or a tournament may be named after the site, but a player may not."""
        if _ROLES.find(letters):
            return True
        if any(_is_alone(match, letters) for match in _VOICES_ALONE.find(letters)):
            return True
        sites = self._sites.find(letters)
        if any(_is_alone(site, letters) or (by_player and _is_distinctive(site)) for site in sites):
            return True
        first_and_last = {*sites[:1], *sites[-1:]}
        rests = (rest for site in first_and_last for rest in _around(site, letters))
        return any(_ROLES.find(rest) or _BESIDE_THE_SITE.find(rest) for rest in rests)


def _is_alone(match: Match, letters: Sequence[Letter]) -> bool:
    """But for numbers and ornaments."""
    return not any(each.text.isalpha() for each in (*letters[: match.start], *letters[match.end :]))


def _is_distinctive(site: Match) -> bool:
    is_the_tile = site.entry.letters == PRODUCT and site.spaced
    return len(site.entry.letters) >= _DISTINCTIVE_LENGTH and not is_the_tile


def _around(match: Match, letters: Sequence[Letter]) -> tuple[list[Letter], list[Letter]]:
    """What comes before it and after it, each as a name of its own."""
    before, after = list(letters[: match.start]), list(letters[match.end :])
    before[-1:] = [replace(last, ends_word=True) for last in before[-1:]]
    after[:1] = [replace(first, begins_word=True) for first in after[:1]]
    return before, after
