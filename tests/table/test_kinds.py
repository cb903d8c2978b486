"""What a table's kind decides: its deals, who sees its tiles, and its bots."""

from dataclasses import replace

import pytest

from dobleseis.engine.protocol.seating import SharedDeals
from dobleseis.engine.rules.duplicate import fresh_hands
from dobleseis.engine.rules.modes.dominicano import Dominicano
from dobleseis.engine.rules.shuffle import deal_from
from dobleseis.engine.table import duplicate, kinds, opening, seating, views
from dobleseis.engine.table.effects import effects_of
from tests.table.driving import DrivenTable, SeededChance, person
from tests.table.test_earlier_formats import KINDS


def with_bots(kind, player="ana", bot="club", seed=0):
    table = DrivenTable("nobody", seed=seed, goal=100)
    table.table = opening.unopened("t", table.setup.rules, None)
    table.do(opening.open_with_bots, kind, person(player), bot)
    return table


def shared(seed):
    hands = fresh_hands(Dominicano(), 8, SeededChance(seed).seed)
    return kinds.Duplicate(SharedDeals(mode="dominicano", hands=8, day="2027-03-01"), hands, "m")


def deals(table):
    """Stirs the first shuffle, and plays the match out."""
    entropy, commitment = table.randomness.seed(), table.play.shuffle.commitment
    table.ask(table.player_at(0), "table.contribute", commitment=commitment, entropy=entropy)
    return [hand.deal for hand in table.finished().play.match.ended]


def test_tables_of_one_set_get_the_same_deals_whatever_their_players_contribute():
    first = with_bots(shared(1))
    dealt = deals(first)
    assert len(set(dealt)) == len(dealt) == 8
    assert deals(with_bots(shared(1), "beto", seed=1)) == dealt
    assert deals(with_bots(shared(2)))[0] != dealt[0]
    traits = first.setup.rules.traits
    assert [deal_from(traits, each.seed, each.contributions) for each in first.play.proofs] == dealt


def test_a_set_goes_on_at_another_table_from_any_move():
    table, kind = with_bots(shared(3)), shared(3)
    while table.setup.status == "playing":
        attempt = duplicate.attempt_in(table.step(), table.now)
        if table.play.shuffle is None:
            other = DrivenTable("nobody")
            other.table = opening.unopened("t", table.setup.rules, None)
            other.do(duplicate.open_at, kind, person("ana"), attempt.moves)
            assert (other.play.match, other.play.ply) == (table.play.match, table.play.ply)


def test_other_tables_get_fresh_deals_that_their_players_stir():
    first, second = (with_bots(kinds.Practice(), seed=seed) for seed in (0, 1))
    assert deals(first)[0] != deals(second)[0]
    assert first.play.proofs[0].contributions[0]


def test_shared_deals_reach_nobody_by_watching_hints_or_a_record():
    table = with_bots(shared(1))
    assert (table.setup.spectators, views.may_practise(table.play, 0)) == (False, False)
    while table.setup.status == "playing":
        change = table.step()
    effects = effects_of(change, table.now)
    assert (effects.over, effects.record) == (True, None)


def test_shared_deals_are_played_by_bots_that_repeat_themselves():
    assert with_bots(shared(1), bot="maestro").play.bot_at(1) == "club"
    assert with_bots(kinds.Practice(), bot="maestro").play.bot_at(1) == "maestro"


@pytest.mark.parametrize("kind", KINDS.values(), ids=KINDS)
def test_a_newcomer_is_checked_for_blocks_at_every_kind_of_table_but_a_tournaments(kind):
    table = DrivenTable("ana")
    table.do(lambda draft: draft.revise(replace(draft.setup, kind=kind)))
    effects = effects_of(table.do(seating.take_over, 1, person("beto")), table.now)
    assert effects.newcomers == ["beto"]
    assert ("ana" in effects.company) != isinstance(kind, kinds.Tournament)
