"""The statistic, on matches between bots that do and do not see hidden tiles."""

from functools import cache

import numpy as np
import pytest

from benchmarks.fair_play.players import play
from dobleseis.engine.bots.deals import PossibleDeals
from dobleseis.engine.bots.tile_sets import tile_set
from dobleseis.engine.grading import hidden_tiles
from dobleseis.engine.grading.choices import choices_in
from dobleseis.engine.grading.hidden_tiles import FirstLook
from dobleseis.engine.rules.modes import parse_rules
from dobleseis.engine.rules.record import Record, RecordedPlayer, RecordedTenure, recorded_hands
from dobleseis.engine.rules.referee import hand_by_hand
from dobleseis.features.analysis.fairplay.evidence import TELLING_MOVES, Evidence
from dobleseis.features.analysis.fairplay.scores import DRIFT, Sums
from dobleseis.features.analysis.findings import findings_in

PLAYERS = tuple(RecordedPlayer(player=player) for player in ("caro", "beto", "ana", "davi"))
BOT = RecordedPlayer(bot="simple")


@cache
def played(first="club", seed=0, mode="dominicano", **options):
    """Ana and Caro play as `first`, and Beto and Davi as `club`."""
    rules = parse_rules({"mode": mode, **options})
    hands = recorded_hands(play(rules, (first, "club"), str(seed)))
    return Record(rules=rules, hands=hands, players=PLAYERS, match=f"m{seed}")


def choices(record):
    return list(choices_in(list(hand_by_hand(record))))


def by_pair(record, auto_moves=()):
    return {pair.players: pair.evidence for pair in findings_in(record, auto_moves, True).pairs}


@pytest.mark.parametrize(
    ("cheat", "kind", "matches"),
    [
        ("always shares", "partner", 6),
        ("sees both rivals", "rivals", 3),
    ],
)
def test_a_pair_that_sees_hidden_tiles_is_suspected_and_its_rivals_are_not(cheat, kind, matches):
    cheats, rivals = Evidence(), Evidence()
    for seed in range(matches):
        found = by_pair(played(cheat, seed))
        cheats, rivals = cheats.plus(found["ana", "caro"]), rivals.plus(found["beto", "davi"])
    assert (cheats.suspected(), rivals.suspected()) == ({kind}, set())

    telling = cheats.signs(kind).moves
    assert len(telling) == TELLING_MOVES
    assert [move.points for move in telling] == sorted((m.points for m in telling), reverse=True)
    for move in telling:
        made = {(c.hand, c.move): c for c in choices(played(cheat, int(move.match[1:])))}
        choice = made[move.hand, move.move]
        assert (choice.played, choice.view.seat) == (move.played, (2, 0)[move.by])


def test_a_pair_that_only_leans_to_ends_that_the_partner_can_follow_is_suspected():
    sums, hands = Sums(), 0
    for seed in range(19):
        record = played("shares, by rule of thumb", seed)
        theirs = (choice for choice in choices(record) if choice.view.seat % 2 == 0)
        sums = sums.plus(Sums.of(FirstLook(choice).gain().partner for choice in theirs))
        hands += len(record.hands)
        if sums.is_suspect("partner", hands):
            break
    assert sums.is_suspect("partner", hands)
    assert hands <= 140


@pytest.mark.parametrize("mode", ["dominicano", "duplas", "cubano"])
def test_deals_with_a_hand_shown_give_that_seat_its_tiles_and_deal_the_rest(mode):
    for choice in choices(played(mode=mode, goal=1)):
        partner, hand = (choice.view.seat + 2) % 4, choice.before.hand
        possible = PossibleDeals(choice.view, {partner: tile_set(hand.tiles[partner])})
        deals = possible.draw(20, np.random.default_rng(0))
        assert set(deals[:, partner]) == {tile_set(hand.deal.tiles[partner])}
        assert {int(held).bit_count() for held in deals.flat} == {len(hand.deal.tiles[0])}
        assert (deals.sum(axis=1) == np.bitwise_or.reduce(deals, axis=1)).all()
        assert len(deals) > possible.count or len(np.unique(deals, axis=0)) > 1


@pytest.mark.parametrize("mode", ["dominicano", "duplas", "cubano", "quinientos", "six_love"])
def test_a_record_always_gives_the_same_evidence(mode):
    record = played(mode=mode, goal=1)
    assert by_pair(record) == by_pair(record) != {}


def test_a_move_made_by_the_clock_says_nothing():
    record = played(goal=1)
    theirs = [(c.hand, c.move) for c in choices(record) if c.view.seat % 2]
    assert by_pair(record, theirs) == {("ana", "caro"): by_pair(record)["ana", "caro"]}
    all_but_one = by_pair(record, theirs[1:])["beto", "davi"].partner.sums
    assert all_but_one.squares == pytest.approx(all_but_one.total**2)


@pytest.mark.parametrize("absent", [BOT, RecordedPlayer()], ids=["a bot", "deleted"])
def test_a_pair_is_two_people(absent):
    record = played(goal=1).model_copy(update={"players": (absent, *PLAYERS[1:])})
    assert list(by_pair(record)) == [("beto", "davi")]


def test_only_the_moves_made_while_both_held_their_seats_count():
    whole = played(goal=100)
    seating = (
        *(RecordedTenure(seat=n, hand=1, move=1, player=p.player) for n, p in enumerate(PLAYERS)),
        RecordedTenure(seat=0, hand=2, move=1, bot="simple"),
        RecordedTenure(seat=0, hand=3, move=1, player="eva"),
    )
    found = by_pair(whole.model_copy(update={"seating": seating}))
    hands = {pair: evidence.hands for pair, evidence in found.items()}
    dealt = len(whole.hands)
    assert hands == {("ana", "caro"): 1, ("ana", "eva"): dealt - 2, ("beto", "davi"): dealt}


def test_only_the_first_hands_of_a_long_match_are_checked(monkeypatch):
    monkeypatch.setattr(hidden_tiles, "MOST_HANDS", 2)
    assert [evidence.hands for evidence in by_pair(played(goal=100)).values()] == [2, 2]


def test_a_steady_drift_within_the_allowance_is_never_suspect():
    for hands in (1, 100, 1_000_000):
        assert not Sums(total=0.99 * DRIFT * hands, squares=hands).is_suspect("partner", hands)
    assert Sums(total=2 * DRIFT * 10_000, squares=10_000).is_suspect("partner", 10_000)
    assert not Sums().is_suspect("partner", 0)
