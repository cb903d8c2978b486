from random import Random

import numpy as np
import pytest
from msgspec.structs import replace

from dobleseis.engine.bots.arena import bouts, play_match
from dobleseis.engine.bots.club import club
from dobleseis.engine.bots.clues import lacked_numbers, real_choices
from dobleseis.engine.bots.exact import exact
from dobleseis.engine.bots.kernel.guessing import count_deals, draw_deals, try_moves, weigh_deals
from dobleseis.engine.bots.maestro import maestro
from dobleseis.engine.bots.manners import CARELESS, manners_of
from dobleseis.engine.bots.names import maestro_plays
from dobleseis.engine.bots.simple import simple
from dobleseis.engine.rules.modes import MODES, parse_rules
from dobleseis.engine.rules.presets import PRESETS
from dobleseis.engine.rules.tiles import CEDE, HALVES, PASS, REDEAL
from dobleseis.engine.rules.view import seat_view
from tests.bots.positions import (
    pairs_rules,
    random_turns,
    staged,
    turns_under,
    with_hidden_tiles_moved,
)
from tests.rules.playing import random_rules

DOMINICANO = parse_rules({"mode": "dominicano"})


def seeded(policy, seed=0):
    return lambda view: policy(view, np.random.default_rng(seed))


def choice_of(policy, match):
    return policy(seat_view(match, match.turn))


def choices(rules_from, matches, rng):
    for _ in range(matches):
        for match in random_turns(rules_from(rng), rng, hands=2):
            if len(real_choices(match.hand.ends, match.legal)) > 1:
                yield match


@pytest.mark.parametrize(
    ("policy", "rules_from", "every"),
    [(club, random_rules, 5), (seeded(maestro), pairs_rules, 4)],
    ids=["club", "maestro"],
)
def test_moving_hidden_tiles_between_other_hands_never_changes_a_choice(policy, rules_from, every):
    rng, compared = Random(1), 0
    for match in list(choices(rules_from, 16, rng))[::every]:
        if twin := with_hidden_tiles_moved(match, rng):
            assert choice_of(policy, twin) == choice_of(policy, match) in match.legal
            compared += 1
    assert compared >= 60


@pytest.mark.parametrize("mode", MODES)
def test_club_wins_most_hands_against_simple_in_every_mode(mode):
    rules = parse_rules({"mode": mode})
    played = list(bouts(rules, ([club], [simple]), 20 if rules.goal else 160, seed=0))
    won, lost = np.sum([bout.hands_won for bout in played], axis=0)
    assert won > 1.3 * lost


def test_a_number_that_another_seat_is_known_to_lack_is_never_in_its_hand():
    known = 0
    for match in choices(random_rules, 32, Random(2)):
        hand = match.hand
        for seat, lacked in enumerate(lacked_numbers(hand.moves, len(hand.tiles))):
            if seat != match.turn:
                assert not any(lacked.intersection(HALVES[tile]) for tile in hand.tiles[seat])
                known += len(lacked)
    assert known > 500


@pytest.mark.parametrize("policy", [club, seeded(maestro), seeded(exact)])
def test_a_hand_of_six_doubles_is_thrown_in(policy):
    match = staged({"mode": "duplas"}, ["6-6 5-5 4-4 3-3 2-2 1-1 5-0"])
    assert choice_of(policy, match) == REDEAL


@pytest.mark.parametrize("policy", [club, seeded(maestro), seeded(exact)])
def test_a_seat_that_can_only_pass_may_still_call_a_redeal(policy):
    match = staged({"mode": "duplas"}, ["6-6", "5-5 4-4 3-3 2-2 1-1 0-0 1-0"], "6-6")
    assert match.legal == (PASS, REDEAL)
    assert choice_of(policy, match) == REDEAL


@pytest.mark.parametrize(("mode", "score"), [("dominicano", (279, 127)), ("duplas", (7, 2))])
def test_club_still_plays_as_it_did_when_a_set_of_shared_deals_was_begun(mode, score):
    assert play_match(parse_rules({"mode": mode}), [club] * 4, "shared").score == score


@pytest.mark.parametrize("policy", [club, seeded(maestro)], ids=["club", "maestro"])
def test_a_poor_hand_cedes_the_opening_and_a_strong_one_keeps_it(policy):
    won = next(m for m in turns_under({"mode": "six_love"}, hands=2) if CEDE in m.legal)

    def choice_holding(tiles):
        held = tuple(tiles.split())
        view = seat_view(won, won.turn)._replace(tiles=held, legal=(*held, CEDE), ended=())
        return policy(view)

    assert choice_holding("6-6 5-5 4-4 3-2 3-1 2-1 3-0") == CEDE
    assert choice_holding("5-5 5-0 5-1 5-2 5-3 1-0 2-1") != CEDE


def test_maestro_tells_careless_seats_from_careful_ones():
    verdicts = []

    def watcher(view):
        verdicts.append(manners_of(view)[:, CARELESS])
        return club(view)

    play_match(DOMINICANO, [watcher, simple, simple, club], "manners")
    assert verdicts[0] == pytest.approx(1 / 3)
    assert verdicts[-1].round().tolist() == [0, 1, 1, 0]


def test_maestro_plays_for_the_bonuses_and_the_score_of_its_own_table():
    rng, changed = Random(3), {"bonuses": 0, "score": 0}
    plain = parse_rules({"mode": "dominicano", "capicua_bonus": 0, "paso_corrido_bonus": 0})
    rich = parse_rules({"mode": "dominicano", "capicua_bonus": 100, "paso_corrido_bonus": 100})
    for match in choices(lambda _: plain, 6, rng):
        if len(match.hand.moves) > 10:
            usual = choice_of(seeded(maestro), match)
            changed["bonuses"] += usual != choice_of(seeded(maestro), replace(match, rules=rich))
            desperate = replace(match, score=(199, 120))
            changed["score"] += usual != choice_of(seeded(maestro), desperate)
    assert min(changed.values()) >= 2


def test_a_worker_that_has_played_one_game_compiles_nothing_for_another():
    entries = count_deals, draw_deals, weigh_deals, try_moves
    for rules in filter(maestro_plays, PRESETS.values()):
        for match in list(random_turns(rules, Random(0), hands=2))[::9]:
            assert choice_of(seeded(maestro), match) in match.legal
    assert [len(entry.signatures) for entry in entries] == [1, 1, 1, 1]
