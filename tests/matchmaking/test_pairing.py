import random
from collections import Counter
from dataclasses import replace
from itertools import count

import pytest

from dobleseis.engine.table.results.entrants import Rating
from dobleseis.engine.table.results.ratings import STARTING, shown
from dobleseis.features.matchmaking.pairing import pair_unrated
from dobleseis.features.matchmaking.ranked import outlook, pair_ranked, strength, window
from dobleseis.features.presence.tickets import Ticket
from dobleseis.identity import Person

FILL = 10_000
MIX = 20_000
_ids = count()


def ticket(names, queue="rapida", since=0, points=()):
    people = tuple(Person(name, name, True) for name in names.split())
    return Ticket(f"t{next(_ids)}", queue, "dominicano", since, people, tuple(map(rated, points)))


def rated(points):
    step = shown(Rating(STARTING.mu + 1000, 1, 20)) - shown(Rating(STARTING.mu, 1, 20))
    return Rating(STARTING.mu + (points - shown(STARTING)) * 1000 / step, 1, 20)


def ranked(names, *points, since=0):
    return ticket(names, "clasificatoria", since, points)


def seats(lineups):
    return [" ".join(e.person.name if e.person else "-" for e in each.entrants) for each in lineups]


def welcoming(names):
    return replace(ticket(names), drop_in=True)


def test_those_who_let_others_drop_in_start_at_once():
    assert seats(pair_unrated([welcoming("a")], 0, FILL)) == ["a - - -"]
    assert seats(pair_unrated([welcoming("a"), welcoming("b")], 0, FILL)) == ["a b - -"]


def test_they_wait_with_someone_who_cannot_drop_in_later():
    tickets = [ticket("a"), welcoming("b")]
    assert pair_unrated(tickets, FILL - 1, FILL) == []
    assert seats(pair_unrated(tickets, FILL, FILL)) == ["a b - -"]


def test_four_people_are_seated_at_once_and_a_fifth_waits():
    assert seats(pair_unrated([ticket(name) for name in "abcde"], 0, FILL)) == ["a c b d"]


def test_bots_fill_in_only_after_the_wait_and_people_face_people():
    waiting = [ticket("a"), ticket("b", since=9_000)]
    assert pair_unrated(waiting, FILL - 1, FILL) == []
    assert seats(pair_unrated(waiting, FILL, FILL)) == ["a b - -"]


def test_a_party_in_rapida_sits_as_partners():
    waiting = [ticket("a"), ticket("p q"), ticket("b")]
    assert seats(pair_unrated(waiting, 0, FILL)) == ["p a q b"]
    assert seats(pair_unrated(waiting[:2], FILL, FILL)) == ["p a q -"]


def test_duo_parties_meet_each_other_before_anyone_in_rapida():
    waiting = [ticket("a"), ticket("b"), ticket("p q", "duo"), ticket("r s", "duo")]
    assert seats(pair_unrated(waiting, 0, FILL)) == ["p r q s"]


def test_a_duo_meets_people_from_rapida_only_at_the_fill_wait():
    waiting = [ticket("p q", "duo"), *(ticket(name, since=5_000) for name in "abc")]
    assert pair_unrated(waiting, FILL - 1, FILL) == []
    (lineup,) = pair_unrated(waiting, FILL, FILL)
    assert (seats([lineup]), lineup.queue) == (["p a q b"], "duo")


def test_ranked_never_uses_bots():
    assert pair_ranked([ranked("a", 1500), ranked("p q", 1500, 1500)], 10**9, MIX) == []


def test_a_ranked_pair_meets_two_solos_once_it_has_waited():
    waiting = [ranked("a", 1500), ranked("b", 1500), ranked("p q", 1500, 1500, since=5_000)]
    assert pair_ranked(waiting, 5_000 + MIX - 1, MIX) == []
    assert seats(pair_ranked(waiting, 5_000 + MIX, MIX)) == ["p a q b"]


def test_a_ranked_pair_meets_another_pair_before_solos():
    waiting = [ranked("p q", 1500, 1500), ranked("a", 1500), ranked("b", 1500)]
    assert seats(pair_ranked([*waiting, ranked("r s", 1600, 1600)], MIX, MIX)) == ["p r q s"]


def test_a_pair_is_given_solos_rated_above_it():
    solos = [ranked("a", 1490), ranked("b", 1525), ranked("c", 1540)]
    assert seats(pair_ranked([ranked("p q", 1500, 1500), *solos], MIX, MIX)) == ["p b q c"]


def lacks(waiting, now=0, blocked=frozenset()):
    seen = outlook(waiting[0], waiting, now, MIX, blocked)
    return seen.matchable, seen.missing, seen.pair_would_do, seen.out_of_range, seen.mix_at


def test_the_ranked_count_is_of_those_who_could_share_a_table():
    a, b, far, pair = (
        ranked("a", 1500),
        ranked("b", 1500),
        ranked("z", 1900),
        ranked("p q", 1500, 1500),
    )
    assert lacks([a]) == (1, 3, False, 0, None)
    assert lacks([a, b, far]) == (2, 2, True, 1, None)
    assert lacks([a, b, far], now=20_000) == (3, 1, False, 0, None)
    assert lacks([a, b], blocked=blocks("a b")) == (1, 3, False, 0, None)
    assert lacks([pair, a]) == (3, 1, False, 0, None)
    assert lacks([a, pair, b]) == (4, 0, False, 0, MIX)


def test_ranked_sides_are_balanced():
    waiting = [ranked("a", 1500), ranked("b", 1520), ranked("c", 1560), ranked("d", 1600)]
    assert seats(pair_ranked(waiting, 0, MIX)) == ["a b d c"]


def test_the_ranked_window_widens_as_they_wait():
    waiting = [ranked("p q", 1400, 1600), ranked("r s", 2000, 2000)]
    assert pair_ranked(waiting, 10_000, MIX) == []
    assert seats(pair_ranked(waiting, 20_000, MIX)) == ["p r q s"]


def test_a_newcomer_is_not_pulled_into_someone_elses_wide_window():
    waiting = [ranked("p q", 1500, 1500), ranked("r s", 2000, 2000, since=60_000)]
    assert pair_ranked(waiting, 60_000, MIX) == []


def crowd(rng, size, queues):
    for number in range(size):
        queue = rng.choice(queues)
        names = f"a{number} b{number}" if queue == "duo" or rng.random() < 0.3 else f"a{number}"
        yield ticket(names, queue, number, [rng.gauss(1500, 300) for _ in names.split()])


def check_each_is_seated_once_beside_their_partner(lineups):
    seated = Counter(e.person for lineup in lineups for e in lineup.entrants if e.person)
    assert seated == Counter(p for lineup in lineups for t in lineup.tickets for p in t.people)
    assert set(seated.values()) <= {1}
    for lineup in lineups:
        sides = {entrant.person: entrant.side for entrant in lineup.entrants}
        assert all(len({sides[person] for person in t.people}) == 1 for t in lineup.tickets)


@pytest.mark.parametrize("size", [*range(1, 30), 10_000])
def test_unrated_pairing_seats_everyone_overdue_with_one_table_of_bots_at_most(size):
    waiting = list(crowd(random.Random(size), size, ["rapida", "duo"]))
    lineups = pair_unrated(waiting, size + FILL, FILL)
    check_each_is_seated_once_beside_their_partner(lineups)
    assert sum(len(lineup.tickets) for lineup in lineups) == size
    assert sum(any(e.person is None for e in lineup.entrants) for lineup in lineups) <= 1


def test_ranked_pairing_of_ten_thousand_keeps_to_everyones_window():
    waiting = list(crowd(random.Random(1), 10_000, ["clasificatoria"]))
    lineups = pair_ranked(waiting, 10_000, MIX)
    check_each_is_seated_once_beside_their_partner(lineups)
    assert sum(len(lineup.tickets) for lineup in lineups) > 9_950
    for lineup in lineups:
        means = list(map(strength, lineup.tickets))
        assert max(means) - min(means) <= min(window(t, 10_000) for t in lineup.tickets)


def blocks(*pairs):
    return {frozenset(pair.split()) for pair in pairs}


def test_a_block_keeps_two_people_apart_and_holds_nobody_else_up():
    waiting = [ticket(name) for name in "abcde"]
    assert seats(pair_unrated(waiting, 0, FILL, blocks("a c"))) == ["a d b e"]
    assert seats(pair_unrated(waiting[:3], FILL, FILL, blocks("a c"))) == ["a b - -", "c - - -"]
    waiting = [ranked(name, 1500) for name in "abcde"]
    assert seats(pair_ranked(waiting, 0, MIX, blocks("a c"))) == ["a b e d"]


@pytest.mark.parametrize("seed", range(20))
def test_no_table_holds_a_blocked_pair(seed):
    rng = random.Random(seed)
    unrated = list(crowd(rng, 16, ["rapida", "duo"]))
    blocked = blocks(*(f"a{rng.randrange(8)} a{rng.randrange(8, 16)}" for _ in range(seed * 3)))
    lineups = pair_unrated(unrated, 2 * FILL, FILL, blocked)
    check_each_is_seated_once_beside_their_partner(lineups)
    assert sum(len(lineup.tickets) for lineup in lineups) == 16
    for lineup in lineups + pair_ranked(
        list(crowd(rng, 16, ["clasificatoria"])), 10**6, MIX, blocked
    ):
        seated = {entrant.person.player for entrant in lineup.entrants if entrant.person}
        assert not any(pair <= seated for pair in blocked)
