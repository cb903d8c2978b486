"""All the checks of a name together, for one site and one word list."""

from collections.abc import Iterable
from typing import Literal, TypeAlias

from dobleseis.features.accounts.bodies import NameFault
from dobleseis.features.accounts.screening import adverts
from dobleseis.features.accounts.screening.spelling import spell
from dobleseis.features.accounts.screening.staff import Staff
from dobleseis.features.accounts.screening.word_list import WordList

NameKind: TypeAlias = Literal["player", "title", "label"]
"""A `title` is a club's or a tournament's name. A `label` cannot pose as staff, since it cannot
speak: an entrant whom an organiser types in, or a season."""

EXPLANATIONS: dict[NameFault, str] = {
    "staff": "that name could be taken for the site's staff",
    "link": "a name cannot hold a link",
    "phone": "a name cannot hold a telephone number",
    "word": "that name has a word that this site does not allow",
}


class Screen:
    def __init__(self, site_name: str, words: Iterable[str]) -> None:
        self._staff = Staff(site_name)
        self._words = WordList(words)

    def fault(self, name: str, kind: NameKind) -> NameFault | None:
        """`name` has been through `names.tidy`."""
        letters = spell(name)
        if self._words.find(letters):
            return "word"
        if adverts.has_link(name):
            return "link"
        if adverts.has_telephone(name):
            return "phone"
        if kind != "label" and self._staff.is_claimed(letters, by_player=kind == "player"):
            return "staff"
        return None

    def entries_in(self, name: str) -> list[str]:
        """Those of the word list that refuse it, as they are written there."""
        return sorted({match.entry.written for match in self._words.find(spell(name))})
