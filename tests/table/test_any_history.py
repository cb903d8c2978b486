"""Properties of a table under random requests from random people."""

import json
import random
from collections import Counter
from contextlib import suppress

import pytest
from pydantic import TypeAdapter

from dobleseis.client.reducer import updated
from dobleseis.encoding import encode
from dobleseis.engine.protocol.frames import Snapshot
from dobleseis.engine.rules.shuffle import commitment_to
from dobleseis.engine.table import commands, latecomers, seating, upkeep, views
from dobleseis.engine.table.change import rebuild
from dobleseis.engine.table.effects import effects_of
from dobleseis.engine.table.facts import read_checkpoint, read_entry, write_checkpoint
from dobleseis.engine.table.updates import plain_updates, updates
from dobleseis.errors import Refused
from tests.harness.secrecy import may_know, tiles_in
from tests.table.driving import DrivenTable, person, update_of

PLAYERS = ["ana", "beto", "caio", "dora", "eva", "fito"]
RULES = [
    {"mode": "dominicano", "goal": 40},
    {"mode": "duplas", "goal": 2, "dorme": True, "many_doubles": "regional"},
    {"mode": "duplas", "goal": 2, "many_doubles": "ask_4"},
    {"mode": "individual", "goal": 20},
    {"mode": "compra"},
    {"mode": "compra", "seats": 6, "max_pip": 9},
    {"mode": "cinco", "seats": 3, "goal": 30},
]
SNAPSHOT = TypeAdapter(Snapshot)


def anything(table, rng):
    """One random attempt, which may well be refused."""
    setup, shuffle = table.setup, table.play.shuffle
    anyone, seat = rng.choice(PLAYERS), rng.randrange(6)
    host = table.player_at(setup.host) if rng.random() < 0.8 else anyone
    commitment = commitment_to(shuffle.seed if shuffle else "")
    if shuffle and rng.random() < 0.6:
        seated = rng.choice(sorted(setup.people()))
        fields = {"commitment": commitment, "entropy": "ab" * 16, "ready": rng.random() < 0.5}
        return table.ask(seated, "table.contribute", **fields)
    if setup.status == "playing" and not setup.paused and rng.random() < 0.7:
        return table.step() if rng.random() < 0.7 or not table.table.deadline else table.ring()
    attempts = [
        lambda: table.join(anyone),
        lambda: table.join(anyone, seat),
        lambda: table.do(latecomers.request_seat, person(anyone), setup.invite, seat),
        lambda: table.do(upkeep.check, {anyone: 0}, 0),
        lambda: table.ask(anyone, "table.sit", seat=seat),
        lambda: table.do(latecomers.withdraw, anyone),
        lambda: table.ask(anyone, "table.rematch"),
        lambda: table.ask(anyone, "table.back"),
        lambda: table.ask(anyone, "table.ready"),
        lambda: table.ask(host, "table.start"),
        lambda: table.ask(host, "table.swap", seat=seat, other=rng.randrange(4)),
        lambda: table.ask(host, "table.shuffle"),
        lambda: table.ask(host, "table.reserve", seat=seat),
        lambda: table.ask(host, "table.add_bot", seat=seat, bot="club"),
        lambda: table.ask(host, "table.kick", seat=seat),
        lambda: table.ask(host, "table.configure", rules=rng.choice(RULES)),
        lambda: table.ask(host, "table.pause", paused=rng.random() < 0.3),
        lambda: table.ask(host, "table.reopen"),
        lambda: table.ask(host, "table.pass_host", seat=seat),
        lambda: table.ask(host, "table.answer", player=anyone, accept=rng.random() < 0.8),
    ]
    if len(setup.people()) > 1:
        attempts.append(lambda: table.do(lambda d: seating.leave(d, commands.seat_of(d, anyone))))
    return rng.choice(attempts)()


def changes(seed):
    rng = random.Random(seed)
    table = DrivenTable("ana", seed=seed, **RULES[seed % len(RULES)])
    for _ in range(500):
        with suppress(Refused):
            if change := anything(table, rng):
                yield table, change


def viewers(table):
    return [None, *table.play.setup.people().values()]


def on_the_wire(frame):
    return json.loads(encode(frame))


SEEDS = range(14)


@pytest.mark.parametrize("seed", SEEDS)
def test_no_frame_holds_a_tile_or_a_seed_that_its_viewer_may_not_know(seed):
    for _, change in changes(seed):
        play = change.after.play
        secret = [play.shuffle.seed] if play.shuffle else []
        secret += [play.proofs[-1].seed] if play.match.turn is not None else []
        for viewer in viewers(change.after):
            for frame in (update_of(change, viewer), views.snapshot(change.after, viewer, 0)):
                assert tiles_in(on_the_wire(frame)) <= may_know(play.match, viewer)
                assert not any(seed.encode() in encode(frame) for seed in secret)
                assert viewer is not None or play.setup.invite.encode() not in encode(frame)


@pytest.mark.parametrize("seed", SEEDS)
def test_a_snapshot_and_an_update_add_up_to_the_next_snapshot(seed):
    for _, change in changes(seed):
        before, after = change.before.play.setup, change.after.play.setup
        unmoved = [
            seat for player, seat in after.people().items() if before.seat_of(player) == seat
        ]
        if before.rules != after.rules:
            continue
        for viewer in [None, *unmoved]:
            had = SNAPSHOT.validate_json(encode(views.snapshot(change.before, viewer, 0)))
            update = on_the_wire(update_of(change, viewer))
            assert encode(updated(had, update)) == encode(views.snapshot(change.after, viewer, 0))
            if viewer not in views.told_apart(change):
                assert update == on_the_wire(update_of(change, None))


@pytest.mark.parametrize("seed", SEEDS)
def test_the_bytes_sent_to_each_viewer_are_their_update(seed):
    for _, change in changes(seed):
        together = updates(change, viewers(change.after))
        for viewer in viewers(change.after):
            for frames in together, updates(change, [viewer]), plain_updates(change) or together:
                assert (frames.get(viewer) or frames[None]) == encode(update_of(change, viewer))


@pytest.mark.parametrize("seed", SEEDS)
def test_the_log_rebuilds_the_table_and_effects_hold_exactly_its_people(seed):
    held = {"ana"}
    for number, (table, change) in enumerate(changes(seed)):
        assert change.after.seq == change.before.seq + 1
        if effects := effects_of(change, table.now, archive=table.archive):
            held = (held | set(effects.hold)) - set(effects.release)
        assert held == table.setup.held() <= set(table.setup.people())
        assert table.setup.status != "playing" or held == set(table.setup.people())
        assert table.setup.host in table.setup.people().values()
        assert table.setup.status != "waiting" or held == set(table.setup.people())
        holders = {(t.person.player, t.seat) for t in table.setup.tenures if t.person}
        assert len(holders) == len(dict(holders)), "somebody has seen two seats' tiles"
        if number % 10 == 0:
            log = [(head, read_entry(entry)) for head, entry in table.log]
            assert rebuild("t", log) == table.table
            assert read_checkpoint(write_checkpoint(table.table)) == table.table


def test_the_random_histories_reach_every_kind_of_event():
    seen = Counter(
        event.type
        for seed in SEEDS
        for _, change in changes(seed)
        for event in update_of(change, None).events
    )
    assert len(seen) == 10
    assert seen["match_ended"] > 20
