"""What a table's kind decides: its deals, who sees its tiles, and its bots."""

from dataclasses import replace

import pytest

from dobleseis.engine.rules.shuffle import deal_from
from dobleseis.engine.table import kinds, opening, seating, views
from dobleseis.engine.table.effects import effects_of
from tests.table.driving import DrivenTable, person
from tests.table.test_earlier_formats import KINDS


def with_bots(kind, player="ana", bot="club", seed=0):
    table = DrivenTable("nobody", seed=seed, goal=100)
    table.table = opening.unopened("t", table.setup.rules, None)
    table.do(opening.open_with_bots, kind, person(player), bot)
    return table


def deals(table):
    """Stirs the first shuffle, and plays the match out."""
    entropy, commitment = table.randomness.seed(), table.play.shuffle.commitment
    table.ask(table.player_at(0), "table.contribute", commitment=commitment, entropy=entropy)
    return [hand.deal for hand in table.finished().play.match.ended]


def test_tables_with_one_seed_get_the_same_deals_whatever_their_players_contribute():
    first = with_bots(kinds.Duplicate("monday"))
    dealt = deals(first)
    assert len(set(dealt)) == len(dealt) > 1
    assert deals(with_bots(kinds.Duplicate("monday"), "beto", seed=1)) == dealt
    assert deals(with_bots(kinds.Duplicate("tuesday")))[0] != dealt[0]
    traits = first.setup.rules.traits
    assert [deal_from(traits, each.seed, each.contributions) for each in first.play.proofs] == dealt
    assert all(proof.seed != "monday" for proof in first.play.proofs)


def test_other_tables_get_fresh_deals_that_their_players_stir():
    first, second = (with_bots(kinds.Practice(), seed=seed) for seed in (0, 1))
    assert deals(first)[0] != deals(second)[0]
    assert first.play.proofs[0].contributions[0]


def test_shared_deals_reach_nobody_by_watching_hints_or_a_record():
    table = with_bots(kinds.Duplicate("monday"))
    assert (table.setup.spectators, views.may_practise(table.play, 0)) == (False, False)
    while table.setup.status == "playing":
        change = table.step()
    effects = effects_of(change, table.now)
    assert (effects.over, effects.record) == (True, None)


def test_shared_deals_are_played_by_bots_that_repeat_themselves():
    assert with_bots(kinds.Duplicate("monday"), bot="maestro").play.bot_at(1) == "club"
    assert with_bots(kinds.Practice(), bot="maestro").play.bot_at(1) == "maestro"


@pytest.mark.parametrize("kind", KINDS.values(), ids=KINDS)
def test_a_newcomer_is_checked_for_blocks_at_every_kind_of_table_but_a_tournaments(kind):
    table = DrivenTable("ana")
    table.do(lambda draft: draft.revise(replace(draft.setup, kind=kind)))
    effects = effects_of(table.do(seating.take_over, 1, person("beto")), table.now)
    assert effects.newcomers == ["beto"]
    assert ("ana" in effects.company) != isinstance(kind, kinds.Tournament)
