"""How much a site holds, and who its people are."""

from dataclasses import dataclass
from hashlib import sha256

from dobleseis.identity import Person, PlayerId

MODE = "dominicano"
PASSWORD = "tranque-2024"
EVENINGS = 20
GIVEN = ("José", "María", "Ana", "Wilkin", "Yeison", "João", "Inês", "Altagracia", "Ramón")
FAMILY = ("Pérez", "Gómez", "Rodríguez", "Silva", "Santos", "Peña", "Oliveira", "Souza")


@dataclass(frozen=True)
class Size:
    name: str
    accounts: int
    matches: int
    members: int
    """Of the club, who all play at each of its past evenings."""
    pairs: int
    """In a tournament, of which `round` is in play."""
    round: int

    @property
    def friends(self) -> int:
        """The regular's. A few places are left for cases to fill."""
        return self.members * 2 // 5 - 2

    @property
    def tables(self) -> int:
        """Open at the club, which has room for more. The queues have twice as many in play."""
        return self.members * 2 // 25


USUAL = Size("usual", accounts=5_000, matches=10_000, members=50, pairs=50, round=5)
LARGE = Size("large", accounts=50_000, matches=100_000, members=500, pairs=512, round=9)


@dataclass(frozen=True)
class Account:
    player: PlayerId
    name: str
    token: str

    @property
    def person(self) -> Person:
        return Person(self.player, self.name, account=True)


def account(number: int) -> Account:
    """The first are the club's members, and the last are left for cases to use up."""
    digest = sha256(str(number).encode()).hexdigest()
    name = f"{GIVEN[number % len(GIVEN)]}{number}"
    return Account(PlayerId(digest[:24]), name, digest)


REGULAR = account(0)
"""Is in one match of fifty, owns the club, organises every tournament and moderates."""
