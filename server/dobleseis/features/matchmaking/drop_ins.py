"""Which match in play someone joins: on searching, and on asking for another when theirs ends."""

from collections.abc import Container, Iterable, Sequence
from dataclasses import replace
from typing import NamedTuple

from dobleseis.engine.rules.value import put
from dobleseis.engine.table.state import Setup
from dobleseis.engine.table.vacancies import Vacancy
from dobleseis.features.presence.blocks import NO_BLOCKS, BlockedPairs, any_blocked
from dobleseis.features.presence.tickets import Ticket
from dobleseis.identity import PlayerId, TableId


class Placement(NamedTuple):
    ticket: Ticket
    table: TableId


def place(
    tickets: Sequence[Ticket],
    vacancies: Sequence[Vacancy],
    blocked: BlockedPairs = NO_BLOCKS,
    failed: Container[Placement] = (),
) -> list[Placement]:
    """A table for each ticket that asks to drop in and can, oldest first."""
    by_table = {vacancy.table: vacancy for vacancy in vacancies}
    placements = []
    for ticket in tickets:
        if not ticket.drop_in or ticket.with_bots:
            continue
        untried = (v for v in by_table.values() if Placement(ticket, v.table) not in failed)
        if vacancy := best_vacancy(ticket.players, untried, blocked):
            placements.append(Placement(ticket, vacancy.table))
            by_table[vacancy.table] = _after_seating(vacancy, ticket.players)
    return placements


def best_vacancy(
    players: Sequence[PlayerId], vacancies: Iterable[Vacancy], blocked: BlockedPairs
) -> Vacancy | None:
    """The table with most people and, among those, with most left to play."""
    fitting = (
        vacancy
        for vacancy in vacancies
        if vacancy.seats_for(players) and not any_blocked(players, vacancy.players, blocked)
    )
    return max(fitting, key=lambda vacancy: (vacancy.present, -vacancy.leading_score), default=None)


def regroup(
    setup: Setup,
    player: PlayerId,
    party: Sequence[PlayerId],
    vacancies: Sequence[Vacancy],
    blocked: BlockedPairs = NO_BLOCKS,
) -> list[PlayerId]:
    """Who searches when `player` asks for a rematch at a finished table that takes drop-ins.

    Nobody does if the rematch is better played where they sit. `party` is their party's members.
    """
    people = setup.people()
    if len(people) == len(setup.seats):
        return []
    partner = next((people[other] for other in party if other != player and other in people), None)
    if partner is not None and (seat := setup.seats[partner]):
        # A party that was formed by two rivals cannot play on where it sits.
        facing = partner == (people[player] + 2) % 4
        moves = not facing or best_vacancy(party, vacancies, blocked)
        return list(party) if seat.rematch and moves else []
    # Someone alone with nowhere to go starts at once, and those still searching drop in there.
    return [player] if len(people) > 1 or best_vacancy([player], vacancies, blocked) else []


def _after_seating(vacancy: Vacancy, players: Sequence[PlayerId]) -> Vacancy:
    seats = vacancy.seats
    for seat, player in zip(vacancy.seats_for(players), players, strict=True):
        seats = put(seats, seat, player)
    return replace(vacancy, seats=seats, present=vacancy.present + len(players))
