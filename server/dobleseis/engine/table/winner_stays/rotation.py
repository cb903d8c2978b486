"""Who gets up and who sits down next, at a private table with people waiting."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from random import Random
from typing import NamedTuple, TypeAlias

from dobleseis.engine.table.state import Play, Seat, Setup, Waiter
from dobleseis.identity import PlayerId

Group: TypeAlias = tuple[Waiter, ...]
"""Someone alone, or two who sit together."""


class Rotation(NamedTuple):
    seats: tuple[Seat | None, ...]
    waitlist: tuple[Waiter, ...]


def next_rotation(play: Play, losers_rise: bool = True) -> Rotation | None:
    """The seats and the waitlist of the next match; None if nobody who waits would sit.

    The losers go to the back of the waitlist, and its front fills their seats and the open ones.
    So with fewer waiting than there are losers, the losers who won the draw sit down again.
    """
    setup = play.setup
    present = [waiter for waiter in setup.waitlist if not waiter.away]
    if not present or setup.status == "playing":
        return None
    losers = _losers(play) if setup.winner_stays and losers_rise else {}
    vacant = [*losers.values(), *_open_seats(setup)]
    sides = setup.rules.traits.sides
    in_pairs = len(set(sides)) < len(sides)
    queue = _groups(present, in_pairs) + _groups(list(losers), in_pairs)
    chosen = _choose(queue, list(losers), [sides[seat] for seat in vacant])
    places = _places(chosen, vacant, losers, sides)
    if places.keys() <= losers.keys():
        return None
    seats = list(setup.seats)
    for waiter, number in places.items():
        seats[number] = setup.seats[losers[waiter]] if waiter in losers else _seat(setup, waiter)
    waitlist = tuple(waiter for waiter in (*setup.waitlist, *losers) if waiter not in places)
    return Rotation(tuple(seats), waitlist)


def drawn_losers(play: Play) -> tuple[PlayerId, ...]:
    """Those who lost the last match and have yet to get up, in the order of their draw."""
    setup, winner = play.setup, play.match.winner
    if winner is None:
        return setup.losers
    losers = [
        seat.person.player
        for seat, entrant in zip(setup.seats, setup.entrants, strict=True)
        if entrant.side != winner and entrant.person and seat and seat.person
        if seat.person.player == entrant.person.player
    ]
    # The last hand's seed was secret until the match ended, and every node has it.
    Random(play.proofs[-1].seed).shuffle(losers)
    return tuple(losers)


def _losers(play: Play) -> dict[Waiter, int]:
    """The `drawn_losers` who still sit, with their seats."""
    setup, people = play.setup, play.setup.people()
    host = None if any(waiter.host for waiter in setup.waitlist) else setup.host
    return {
        Waiter(seat.person, seat.partner, host=people[player] == host): people[player]
        for player in drawn_losers(play)
        if player in people and (seat := setup.seats[people[player]]) and seat.person
    }


def _open_seats(setup: Setup) -> list[int]:
    """The free seats that are not kept for someone and, where the winner stays, the bots'."""
    return [
        number
        for number, seat in enumerate(setup.seats)
        if (setup.winner_stays and seat.bot if seat else number != setup.reserved)
    ]


def _groups(waiters: Sequence[Waiter], in_pairs: bool) -> list[Group]:
    groups: list[Group] = []
    for waiter in waiters:
        if not any(waiter in group for group in groups):
            groups.append((waiter, *(w for w in waiters if in_pairs and waiter.sits_with(w))))
    return groups


def _choose(queue: Sequence[Group], losers: Sequence[Waiter], sides: Sequence[int]) -> list[Group]:
    """Who fills seats on these sides. Two who find no room together keep their turn."""
    room, room_for_pairs = len(sides), sum(count // 2 for count in Counter(sides).values())
    chosen: list[Group] = []
    for group in queue:
        if len(group) <= room and (len(group) == 1 or room_for_pairs):
            chosen.append(group)
            room -= len(group)
            room_for_pairs -= len(group) - 1
    # A losing pair is split before a seat is left empty.
    standing = [loser for loser in losers if not any(loser in group for group in chosen)]
    return chosen + [(loser,) for loser in standing[:room]]


def _places(
    chosen: Sequence[Group], vacant: Sequence[int], losers: dict[Waiter, int], sides: Sequence[int]
) -> dict[Waiter, int]:
    """Pairs are placed first. A loser who sits again keeps their own seat if it is still free."""
    free, places = list(vacant), {}
    for group in sorted(chosen, key=lambda group: (-len(group), group[0] not in losers)):
        own = [losers[waiter] for waiter in group if waiter in losers]
        options = [[seat for seat in free if sides[seat] == sides[first]] for first in free]
        if not (own and set(own) <= set(free) and len({sides[seat] for seat in own}) == 1):
            own = next(seats for seats in options if len(seats) >= len(group))
        for waiter, seat in zip(group, own, strict=False):
            places[waiter] = seat
            free.remove(seat)
    return places


def _seat(setup: Setup, waiter: Waiter) -> Seat:
    seat = Seat(waiter.person, held=setup.status == "waiting", partner=waiter.partner)
    for pair in setup.pairs:
        if any(sitter.player == waiter.person.player for sitter in pair.players):
            seat = replace(seat, wins=seat.wins + pair.wins, lisas=seat.lisas + pair.lisas)
    return seat
