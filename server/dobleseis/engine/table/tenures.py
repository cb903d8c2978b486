"""Who held each seat, and from when, in a match where a seat changed hands."""

from collections.abc import Sequence
from dataclasses import replace

from dobleseis.engine.protocol.terms import Parting
from dobleseis.engine.table.state import Play, Seat, Setup, Tenure
from dobleseis.identity import PlayerId


def noted(play: Play, setup: Setup, reason: Parting) -> Setup:
    """`setup`, with a tenure added for each seat whose holder differs from that in `play`."""
    if setup.status != "playing":
        return setup
    old = [seat or Seat() for seat in play.setup.seats]
    changed = [
        Tenure(number, *_position(play), now.person, now.bot, reason if was.person else None)
        for number, (was, now) in enumerate(zip(old, setup.seats, strict=True))
        if now and _holder(was) != _holder(now)
    ]
    if not changed:
        return setup
    earlier = setup.tenures or [Tenure(n, 1, 1, s.person, s.bot) for n, s in enumerate(old)]
    return replace(setup, tenures=(*earlier, *changed))


def has_seen_other_tiles(setup: Setup, player: PlayerId, seat: int) -> bool:
    """Whether the player has held a seat other than `seat` in the match in play."""
    return setup.status == "playing" and any(
        held.person and held.person.player == player and held.seat != seat
        for held in (*setup.entrants, *setup.former)
    )


def passing(play: Play) -> frozenset[PlayerId]:
    """Those who withdrew, or dropped in and have held their seat in under half of the hands."""
    setup = play.setup
    dealt = len(play.match.results) + (play.match.turn is not None)
    return frozenset(setup.withdrawn) | {
        entrant.person.player
        for entrant in (*setup.entrants, *setup.former)
        if entrant.person
        and entrant.dropped_in
        and 2 * _hands_held(setup.tenures, entrant.person.player, dealt) < dealt
    }


def _hands_held(tenures: Sequence[Tenure], player: PlayerId, dealt: int) -> int:
    """For a player with one tenure. A hand counts if they held the seat for any move of it."""
    place = next(n for n, held in enumerate(tenures) if _holder(held) == player)
    own = tenures[place]
    heir = next((held for held in tenures[place + 1 :] if held.seat == own.seat), None)
    last = heir.hand - (heir.move == 1) if heir else dealt
    return last - own.hand + 1


def _holder(seat: Seat | Tenure) -> str | None:
    return seat.person.player if seat.person else seat.bot


def _position(play: Play) -> tuple[int, int]:
    """The hand and the move that come next."""
    match = play.match
    made = len(match.hand.moves) if match.hand and match.turn is not None else 0
    return len(match.results) + 1, made + 1
