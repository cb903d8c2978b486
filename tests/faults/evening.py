"""Six people at one table where the winner stays, who also make friends and block outsiders."""

import asyncio
from contextlib import AsyncExitStack, suppress

import aiohttp

from dobleseis.bench.people import PersonClient
from dobleseis.client import Api, Refused
from tests.harness.waiting import until

PEOPLE = 6
OUTSIDERS = 2
"""Every block is with one of them, since one within the table would cost somebody their place."""
PAUSE_S = 0.05
RULES = {"mode": "duplas", "goal": 1}
# The last three answer a request that had already taken effect, or that crossed with another's.
EXPECTED = {"unavailable", "stale", "not_seated", "wrong_state"}


class Evening:
    def __init__(self, nodes, rng, problems):
        self._nodes, self._rng, self._problems = nodes, rng, problems
        self._stack = AsyncExitStack()
        self._winding_down = False
        self._friends, self._asked, self._blocks = set(), set(), set()
        """Who has whom in each list, going by the changes that the server has acknowledged."""
        self._changes = 0

    async def __aenter__(self):
        urls = [self._nodes[number % len(self._nodes)].url for number in range(PEOPLE + OUTSIDERS)]
        self._everyone = [await self._stack.enter_async_context(PersonClient(url)) for url in urls]
        self._people = self._everyone[:PEOPLE]
        host = self._people[0]
        table = await host.create_table(RULES)
        await host.at_table("table.configure", winner_stays=True)
        for person in self._people[1:]:
            await person.join_waitlist(table.invite)
        await host.start()
        self._table = table.table
        work = [self._socialise(), *map(self._play, self._people)]
        self._tasks = [asyncio.create_task(each) for each in work]
        return self

    async def __aexit__(self, *_):
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)
        await self._stack.aclose()

    async def wind_down(self):
        """Returns once the last change of contacts is made, and the last match is over."""
        self._winding_down = True

        def over():
            for task in self._tasks:
                if task.done():
                    task.result()
            tables = [person.table for person in self._people]
            finished = all(table and table.status == "finished" for table in tables)
            return self._tasks[0].done() and finished and len({t.seq for t in tables}) == 1

        await until(over)

    async def audit(self, records):
        """Adds to the problems, disconnects everyone, and returns what was counted."""
        ids = sorted(person.player for person in self._people)
        table = await self._people[0].watch(self._table)
        present = [one.player for one in (*table.seats, *table.waitlist) if one and one.player]
        if sorted(present) != ids:
            self._problems.append(f"the evening began with {ids} and ended with {present}")
        matches = [r for r in records.values() if any(one.player in ids for one in r.players)]
        won, lost = (sum(getattr(p, name) for p in table.pairs) for name in ("wins", "losses"))
        if not won == lost == len(matches):
            self._problems.append(f"{len(matches)} matches are tallied {won} won, {lost} lost")
        for person in self._everyone:
            await self._check_contacts(person)
        await self.__aexit__()
        pairs = len(table.pairs)
        return {"evening": {"matches": len(matches), "pairs": pairs, "changes": self._changes}}

    async def _check_contacts(self, person):
        me, listed = person.player, await person.api.friends()
        lists = (self._friends, self._asked, self._blocks)
        wanted = [{other for one, other in pairs if one == me} for pairs in lists]
        held = (listed.friends, listed.sent, await person.api.blocked())
        if (found := [{each.player for each in contacts} for contacts in held]) != wanted:
            self._problems.append(f"{me} has friends, requests and blocks {found}, not {wanted}")

    async def _play(self, person):
        while True:
            table = person.table
            try:
                if table is None:
                    await person.watch(self._table)
                elif table.legal:
                    await person.move(table.legal[0])
                    continue
                elif _has_not_asked(table) and not self._winding_down:
                    await person.rematch()
            except Refused as refusal:
                if refusal.code not in EXPECTED:
                    self._problems.append(f"{person.player} at the evening got {refusal.error()}")
            await asyncio.sleep(PAUSE_S)

    async def _socialise(self):
        while not self._winding_down:
            one, other = self._rng.sample(self._everyone, 2)
            pair, reverse = (one.player, other.player), (other.player, one.player)
            if pair in self._blocks:
                await self._until_taken(one, Api.unblock, other)
                self._blocks.discard(pair)
            elif (luck := self._rng.random()) < 0.7:
                await self._until_taken(one, Api.add_friend, other)
                if reverse in self._asked:
                    self._asked -= {pair, reverse}
                    self._friends |= {pair, reverse}
                elif pair not in self._friends:
                    self._asked.add(pair)
            elif luck < 0.85 or (one in self._people and other in self._people):
                await self._until_taken(one, Api.remove_friend, other)
                self._asked -= {pair, reverse}
                self._friends -= {pair, reverse}
            else:
                await self._until_taken(one, Api.block, other)
                self._asked.discard(pair)
                self._friends -= {pair, reverse}
                self._blocks.add(pair)
            self._changes += 1
            await asyncio.sleep(PAUSE_S)

    async def _until_taken(self, person, change, other):
        """Each of these is safe to repeat, on any node."""
        while True:
            api = Api(self._rng.choice(self._nodes).url, person.token)
            with suppress(aiohttp.ClientError, OSError):
                try:
                    return await change(api, other.player)
                except Refused as refusal:
                    if refusal.code != "unavailable":
                        raise
            await asyncio.sleep(PAUSE_S)


def _has_not_asked(table):
    seated = table.you is not None
    return table.status == "finished" and seated and not table.seats[table.you].rematch
