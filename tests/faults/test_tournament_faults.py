"""Nodes, Redis and the database die as a round starts and as it ends."""

import asyncio
import signal
from contextlib import AsyncExitStack, suppress

import aiohttp

from dobleseis.client import Api, Refused
from tests.faults.rigs import WithPostgres
from tests.harness.nodes import Player
from tests.harness.tables import play_out, register
from tests.harness.waiting import until
from tests.tournaments.scenes import online, through

SAVE = b"tournaments:listed"
"""Here, only the command that saves a tournament names that key."""


async def attempt(request):
    with suppress(Refused, aiohttp.ClientError):
        return await request


async def test_no_table_opens_twice_and_no_result_is_lost_or_doubled(tmp_path):
    async with WithPostgres(tmp_path, nodes=3, turn_ms=600_000) as rig, AsyncExitStack() as stack:
        steady, doomed, spare = rig.nodes
        organiser, *players = [
            await stack.enter_async_context(Player(steady.url)) for _ in range(9)
        ]
        cup = await online(await register(organiser, "Olga"), players, rounds=3)
        ended = []

        async def round_ends(number):
            async def over():
                view = await attempt(cup.read())
                return view and view.rounds[number - 1].status == "finished" and view

            return await until(over)

        async def unanswered(request):
            """Its change is saved, and its node never hears so."""
            lost = rig.relay.lost_replies
            rig.relay.lose_the_reply_to(SAVE)
            task = asyncio.create_task(attempt(request))
            await until(lambda: rig.relay.lost_replies > lost)
            return task

        # The node that starts round 1 dies before it has opened a table, and the database with it.
        rig.postgres.kill()
        starting = await unanswered(through(doomed, organiser, cup).next_round(round=1))
        await doomed.stop(signal.SIGKILL)
        await starting
        await until(lambda: attempt(cup.next_round(round=1)))
        ended += await play_out(players)
        await round_ends(1)

        # Redis dies as round 2 starts, and again the moment that its last match ends.
        starting = await unanswered(cup.next_round(round=2))
        await rig.kill_redis(steady, 0)
        await starting
        await until(lambda: attempt(cup.next_round(round=2)))
        ended += await play_out(players)
        await rig.kill_redis(steady, 0)
        await round_ends(2)

        # The only node that sees round 3 end dies before it can say so.
        await until(lambda: attempt(cup.next_round(round=3)))
        await asyncio.gather(*(player.seated() for player in players))
        rig.relay.dropping = SAVE
        ended += await play_out(players)
        await steady.stop(signal.SIGKILL)
        rig.relay.dropping = None
        cup = Api(spare.url).tournament(cup.id)
        view = await round_ends(3)

        tables = [table for round_ in view.rounds for table in round_.tables]
        assert {t.match: t.score for t in tables} == {t.match: t.result.score for t in ended}
        assert (view.status, sum(row.wins for row in view.standings)) == ("finished", 6)
        for player in players:
            assert len({frame["table"] for frame in player.sent("snapshot")}) == 3
            assert len({each["match"] for each in player.events("match_ended")}) <= 3

        await asyncio.to_thread(rig.postgres.start)
        await until(lambda: not rig.client.exists("journal", "events"))
        rig.client.delete(f"tournament:{cup.id}")
        assert await until(lambda: attempt(cup.read())) == view
