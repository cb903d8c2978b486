"""The people waiting for a seat at a private table: coming, going, pairing up and sitting down."""

from collections.abc import Iterable, Mapping, Set
from dataclasses import replace

from dobleseis.engine.table.draft import Draft
from dobleseis.engine.table.state import Setup, Waiter
from dobleseis.engine.table.winner_stays.rotation import next_rotation
from dobleseis.errors import Refused
from dobleseis.identity import Person, PlayerId

MOST_WAITERS = 12
"""Who may join by themselves. Losers only take the places of those who sit."""


def join(draft: Draft, person: Person, partner: PlayerId | None) -> None:
    setup = draft.setup
    if setup.seat_of(person.player) is not None:
        raise Refused("busy", "you already sit at this table", reason="seated")
    if setup.waiter(person.player):
        return
    if person.player in setup.barred:
        raise Refused("not_allowed", "the host has removed you", reason="removed")
    if not (setup.spectators or setup.winner_stays):
        raise Refused("closed_to_spectators", "this table is closed to spectators")
    waiting = setup.waitlist
    if len(waiting) >= MOST_WAITERS:
        absent = next((waiter for waiter in waiting if waiter.away), None)
        if absent is None:
            message = f"{MOST_WAITERS} people are already waiting"
            raise Refused("table_full", message, reason="waitlist", most=MOST_WAITERS)
        waiting = tuple(waiter for waiter in waiting if waiter is not absent)
    _revise(draft, (*waiting, Waiter(person)))
    pair_up(draft, person.player, partner)


def leave(draft: Draft, actor: PlayerId, player: PlayerId) -> None:
    setup = draft.setup
    if actor != player and (setup.host is None or setup.seat_of(actor) != setup.host):
        raise Refused("not_host", "only the host may take someone else off the waitlist")
    _waiter(setup, player)
    draft.revise(setup.without_waiter(player))


def pair_up(draft: Draft, player: PlayerId, partner: PlayerId | None) -> None:
    """Once two have named each other, the one in front moves back, so that nobody is overtaken."""
    old = _waiter(draft.setup, player)
    new = replace(old, partner=None if partner == player else partner)
    waiting = [new if waiter is old else waiter for waiter in draft.setup.waitlist]
    places = [at for at, waiter in enumerate(waiting) if waiter is new or waiter.sits_with(new)]
    if len(places) == 2:
        waiting.insert(places[1] - 1, waiting.pop(places[0]))
    _revise(draft, waiting)


def note_presence(
    draft: Draft, people: Mapping[PlayerId, Person | None], offline: Set[PlayerId]
) -> None:
    """Takes in waiters' present names, and who is offline. None is one who is gone for good."""
    current = (
        (waiter, people.get(waiter.person.player, waiter.person)) for waiter in draft.setup.waitlist
    )
    _revise(draft, [replace(w, person=p, away=p.player in offline) for w, p in current if p])


def rising(draft: Draft) -> Set[PlayerId]:
    """Those who sit now and will not in the next match."""
    _drop_those_who_cannot_sit(draft)
    rotation = next_rotation(draft.play)
    waiting = {waiter.person.player for waiter in rotation.waitlist} if rotation else set()
    return waiting & draft.setup.people().keys()


def seat_next(draft: Draft, losers_rise: bool = True) -> None:
    _drop_those_who_cannot_sit(draft)
    rotation, before = next_rotation(draft.play, losers_rise), draft.setup
    if rotation is None:
        return
    setup = replace(before, seats=rotation.seats, waitlist=rotation.waitlist)
    people = setup.people()
    # The role stays at the table, and goes back to a host who has waited their turn.
    hosts = [
        *(waiter.person.player for waiter in before.waitlist if waiter.host),
        *(player for player, seat in before.people().items() if seat == before.host),
        *before.people(),
        *people,
    ]
    host = next(people[p] for p in hosts if p in people and p not in draft.elsewhere)
    latecomers = tuple(asker for asker in setup.latecomers if asker.player not in people)
    departure = "replaced" if losers_rise else draft.last_departure("left")
    draft.revise(replace(setup, host=host, absent_host=None, latecomers=latecomers), departure)


def _waiter(setup: Setup, player: PlayerId) -> Waiter:
    if waiter := setup.waiter(player):
        return waiter
    raise Refused("not_found", "that player is not waiting at this table", reason="not_waiting")


def _drop_those_who_cannot_sit(draft: Draft) -> None:
    unseatable = {*draft.elsewhere, *draft.kept_out}
    _revise(draft, [w for w in draft.setup.waitlist if w.person.player not in unseatable])


def _revise(draft: Draft, waiting: Iterable[Waiter]) -> None:
    if (waitlist := tuple(waiting)) != draft.setup.waitlist:
        draft.revise(replace(draft.setup, waitlist=waitlist), draft.last_departure("left"))
