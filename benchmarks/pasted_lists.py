"""The CPU that previewing a pasted list takes: usual lists, and the costliest within the limits.

.venv/bin/python -m benchmarks.pasted_lists
"""

import time
from contextlib import suppress
from random import Random, SystemRandom

from dobleseis.errors import Refused
from dobleseis.features.accounts.screening.screen import Screen
from dobleseis.features.accounts.screening.word_file import default_text, entries_of
from dobleseis.features.tournaments.lists.bodies import LONGEST_LIST, PastedList
from dobleseis.features.tournaments.lists.preview import preview
from dobleseis.features.tournaments.model import settings, staff
from dobleseis.features.tournaments.requests import NewTournament
from dobleseis.identity import Person, PlayerId

GIVEN = ("José", "María", "Ana", "Wilkin", "Yeison", "João", "Inês", "Altagracia", "Ramón")
FAMILY = ("Pérez", "Gómez", "Rodríguez", "Silva", "Santos", "Peña", "Oliveira", "Souza")


def lists() -> dict[str, str]:
    random = Random(1)

    def name() -> str:
        return " ".join([random.choice(GIVEN), *random.sample(FAMILY, 2)])

    def chat(count: int) -> str:
        return "\n".join(f"{n + 1}. {name()} y {name()}" for n in range(count))

    def disguised() -> str:
        return "".join(random.choices("*1|@аеοі!$ a", k=38))

    return {
        "50 lines": chat(50),
        "500 lines": chat(500),
        "2,000 lines": chat(2000),
        "2,001 lines, refused": chat(2001),
        "2,000 rows of a table": "\n".join(f"{name()}\t{name()}\tSí" for _ in range(2000)),
        "60 columns": ("a\t" * 59 + "a\n") * 800,
        "disguised names": "\n".join(f"a{disguised()}a / a{disguised()}a" for _ in range(1150)),
    }


def main() -> None:
    screen = Screen("", entries_of(default_text()))
    chosen = settings.new_settings(NewTournament(name="Copa", venue="in_person"), 0)
    olga = Person(PlayerId("olga"), "Olga", True)
    state = staff.new_tournament(olga, chosen, None, 0, SystemRandom())
    for title, text in lists().items():
        pasted, spent = PastedList(text=text[:LONGEST_LIST]), []
        for _ in range(3):
            start = time.process_time()
            with suppress(Refused):
                preview(state, pasted, screen)
            spent.append(time.process_time() - start)
        print(f"{title:24}{1000 * min(spent):7.1f} ms")


if __name__ == "__main__":
    main()
