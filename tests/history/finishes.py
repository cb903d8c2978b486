"""Matches that are over, as a table would report them."""

from dobleseis.engine.table.kinds import Private, Queued
from dobleseis.engine.table.results.entrants import Entrant, Finish
from dobleseis.engine.table.results.ratings import STARTING
from dobleseis.identity import Person
from dobleseis.infra.ids import new_id

FOUR = tuple(Person(name.lower(), name, account=True) for name in ("Ana", "Beto", "Caro", "Davi"))


def finish_of(people=FOUR, queue="clasificatoria", seats=None, **fields):
    """Side 0 wins. None among `people` is a bot; `seats` maps a seat to its entrant's fields."""
    usual = {"rating": STARTING if queue == "clasificatoria" else None, "turns": 40}
    entrants = tuple(
        Entrant(seat, seat % 2, person, **(usual | (seats or {}).get(seat, {})))
        for seat, person in enumerate(people)
    )
    played_out = {
        "match": new_id(),
        "kind": Queued(queue) if queue else Private(),
        "mode": "dominicano",
        "at": 1_800_000_000_000,
        "abandoned": False,
        "winner": 0,
        "lisa": False,
        "score": (212, 140),
    }
    return Finish(entrants=entrants, **(played_out | fields))
