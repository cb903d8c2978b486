"""How many rated matches a ring of accounts can arrange in a day."""

from itertools import combinations

from dobleseis.features.matchmaking.pairing import lineup_of
from dobleseis.features.presence.tickets import Ticket
from tests.history.ending import end, new_account, people_of
from tests.history.finishes import finish_of


async def test_each_account_added_to_a_ring_earns_it_one_match_more(store, profiles):
    ana, beto, *losers = people_of([await new_account(store, f"p{n}x") for n in range(2, 12)])

    async def side(*people):
        met = tuple([await profiles.met_enough(person.player, 0) for person in people])
        return [Ticket(people[0].player, "clasificatoria", "duplas", 0, people, met_enough=met)]

    rated = 0
    for one, other in combinations(losers, 2):
        while not lineup_of(await side(ana, beto), await side(one, other)).unrated:
            rated += 1
            await end(store, finish_of([ana, one, beto, other], at=rated))
    # Seven among the first five accounts or so, where each could otherwise add three.
    assert rated == 7 + len(losers) - 4
