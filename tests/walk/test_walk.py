"""A short walk, and a planted fault for each of its checks."""

from dataclasses import replace
from types import SimpleNamespace

import pytest
from msgspec import structs

from dobleseis.client import Api
from dobleseis.engine.table import seating
from dobleseis.engine.table.kinds import Queued
from dobleseis.engine.table.state import Setup
from dobleseis.features.matchmaking import matchmaker
from dobleseis.features.play.rooms import Rooms
from tests.walk.checks import a_hidden_page_is_told_of_a_table, slams_carry_no_signal
from tests.walk.steps import press_control
from tests.walk.walk import Fault, walking

SEED, STEPS = 1, 60
SEND = "dobleseis.inspect('net/connection.js').then((m) => m.send(%s))"


async def test_a_short_walk_finds_no_fault(tmp_path):
    async with walking(tmp_path, SEED, phones=3) as walk:
        await walk.take(STEPS)
    assert walk.reach.counts["steps"]["press"] > STEPS / 3


async def test_each_check_fails_on_a_planted_fault(tmp_path):
    """One test, since its two browsers cost far more than the faults."""
    async with walking(tmp_path, SEED, phones=2) as walk:
        ana, beto = walk.phones
        await run(walk, ana, SEND % "{ type: 'party.create' }")
        party = walk.truth.locations[ana.player].party.code
        await run(walk, beto, SEND % f"{{ type: 'party.join', code: '{party}' }}")
        await run(walk, ana, SEND % "{ type: 'table.create', rules: { mode: 'duplas' } }")
        await run(walk, beto, SEND % f"{{ type: 'table.join', invite: '{ana.screen.code}' }}")
        walk.patience_s = 0

        with pytest.raises(Fault, match="phone 1's console: planted") as fault:
            await run(walk, ana, "console.error('planted')")
        assert f"--seed {SEED} --steps {walk.number}" in str(fault.value)
        assert walk.lines[-2] in str(fault.value)

        start = SEND % "{ type: 'table.start', table: location.pathname.slice(3) }"
        button = f"""Object.assign(document.createElement("button"),
            {{ onclick(event) {{ event.target.remove(); walk.track({start}) }} }})"""
        await run(walk, beto, f"document.body.prepend({button})")
        with pytest.raises(Fault, match=r"phone 2 was refused: .*not_host"):
            await walk.step(lambda walk, phone: press_control(walk, phone, 0), beto)

        for selector, spoil, mend, said in [
            ("[data-seat='1'] bdi", "append('x')", "lastChild.remove()", "sees .*Betox"),
            (".docked button", "disabled = true", "disabled = false", "is waited for"),
            ("main", "ariaBusy = true", "ariaBusy = null", "has no way forward"),
        ]:
            element = f'document.querySelector("{selector}")'
            with pytest.raises(Fault, match=f"^phone 1 {said}"):
                await run(walk, ana, f"{element}.{spoil}")
            await run(walk, ana, f"{element}.{mend}")

        link = "Object.assign(document.createElement('a'), { href: '/queue' })"
        with pytest.raises(Fault, match=r"^phone 1 sees a search"):
            await run(walk, ana, f"document.body.append({link})")
        await run(walk, ana, "document.body.lastChild.remove()")

        line = "Object.assign(document.createElement('button'), { textContent: 'See the line' })"
        with pytest.raises(Fault, match=r"^phone 1 sees a place in line"):
            await run(walk, ana, f"document.body.append({line})")
        await run(walk, ana, "document.body.lastChild.remove()")

        bar = """'<nav class="places"><a href="/" aria-current="page">Play</a></nav>'"""
        with pytest.raises(Fault, match=r"^phone 1 is at /t/\w+, and the bar of places marks /"):
            await run(walk, ana, f"document.body.insertAdjacentHTML('beforeend', {bar})")
        await run(walk, ana, "document.body.lastChild.remove()")

        redis, blocks = walk.world.nodes[0].store, f"blocks:{ana.player}"
        with pytest.raises(Fault, match=r"^Ana is still with Beto"):
            await walk.step(lambda *_: redis.call("SADD", blocks, beto.player), ana)
        walk.truth = replace(walk.truth, tables={})  # As if both had only now sat down.
        with pytest.raises(Fault, match=r"^\w+ sat down at \w+ in spite of a block"):
            await run(walk, ana, "null")
        await redis.call("DEL", blocks)

        with pytest.raises(Fault, match=r"^Ana lost the host's role"):
            await change_table(walk, lambda draft: draft.revise(replace(draft.setup, host=1)))
        with pytest.raises(Fault, match=r"^Beto lost a seat"):
            await change_table(walk, lambda draft: seating.leave(draft, 1))

        store, table = walk.world.nodes[0].store, walk.truth.locations[ana.player].table
        with pytest.raises(Fault, match=r"should not be in open_tables"):
            await walk.step(lambda *_: store.call("HSET", "open_tables:listings", table, ""), ana)
        await store.call("DEL", "open_tables:listings")

        await run(walk, beto, "walk.follow('/party')")
        with pytest.raises(Fault, match=r"^phone 2 sees no sign of their place in line"):
            await walk.step(lambda *_: store.call("SET", f"waitlisted:{beto.player}", table), beto)
        await store.call("DEL", f"waitlisted:{beto.player}")

        with pytest.raises(Fault, match=r"(?s)Ana lost a party.*phone 2 sees a party of"):
            await walk.step(lambda *_: store.call("DEL", f"party:{party}"), ana)


async def test_the_checks_of_a_match_fail_on_planted_faults(tmp_path, monkeypatch):
    async with walking(tmp_path, SEED, phones=2) as walk:
        ana, beto = walk.phones
        walk.patience_s = 0
        search = SEND % "{ type: 'queue.join', queue: 'rapida', mode: 'duplas', drop_in: %s }"
        with monkeypatch.context() as planted:
            planted.setattr(matchmaker, "pair_unrated", lambda *_: [])
            with pytest.raises(Fault, match=r"^Ana waits for a quick match"):
                await run(walk, ana, search % "true")
            await run(walk, ana, SEND % "{ type: 'queue.leave' }")
        # Neither can be seated alone, so both are at the table from its first deal.
        for phone in (ana, beto):
            await run(walk, phone, search % "false")
        await walk.step(lambda *_: walk.world.let_queues_wait(), ana)
        table = walk.truth.tables[walk.truth.locations[ana.player].table]

        async def choose_unannounced(*_):
            face = '{"look": "cap", "skin": 1}'
            await walk.world.nodes[0].store.call("HSET", f"person:{ana.player}", "face", face)

        with pytest.raises(Fault, match=r"still sees the old face of Ana"):
            await walk.step(choose_unannounced, ana)

        with monkeypatch.context() as planted:
            planted.setattr(Setup, "keeps_nobody_waiting", lambda _: True)
            with pytest.raises(Fault, match=r"has no clock in company"):
                await walk.step(lambda *_: walk.world.run_clock_out(table.id), ana)

        with monkeypatch.context() as planted:
            real = Api.rivalry

            async def forgetful(api, player):
                return replace(await real(api, player), last_at=None)

            planted.setattr(Api, "rivalry", forgetful)
            with pytest.raises(Fault, match=r"is not in \w+'s rivalry"):
                await walk.step(lambda *_: walk.world.play_out(table.id), ana)

        quiet = replace(table.play.setup, kind=Queued("clasificatoria"))
        walk.before.tables[table.id] = structs.replace(
            table, play=structs.replace(table.play, setup=quiet)
        )
        ana.slams = [{"table": table.id, "events": [{"type": "moved"}]}]
        assert list(slams_carry_no_signal(walk)) == ["phone 1 heard a slam during a quiet hand"]

        await (await ana.api()).subscribe_to_push(ana.inbox.subscription)
        ana.hidden = True
        walk.truth.locations[ana.player] = SimpleNamespace(offer=SimpleNamespace(answered=False))
        walk.before.locations[ana.player] = SimpleNamespace(offer=None)
        assert [fault async for fault in a_hidden_page_is_told_of_a_table(walk)] == [
            "phone 1 is put away, and got no notice of the table found"
        ]


async def run(walk, phone, script):
    async def runs(walk, phone):
        walk.note(phone, "runs a script")
        await phone.do(script)

    await walk.step(runs, phone)


async def change_table(walk, decision):
    async def changes(walk, phone):
        rooms = walk.world.nodes[0].server.node.get(Rooms)
        async with rooms.at(walk.truth.locations[phone.player].table) as room:
            await room.decide(decision)

    await walk.step(changes, walk.phones[0])
