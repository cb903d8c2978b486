"""One private table, driven move by move."""

import asyncio

import aiohttp

from tests.faults.line import Line, is_over

SHORT = {"mode": "dominicano", "goal": 50}


async def greeted(node, token=None):
    line = await Line.open(node.url)
    return await (line.hello(token=token) if token else line.hello())


async def table_of(*nodes, rules=SHORT, **options):
    """A person on each of `nodes` and bots in the other seats, once it is the host's turn."""
    lines = [await greeted(node) for node in nodes]
    host, *guests = lines
    await host.send("table.create", rules=rules, **options)
    table = await host.expect("snapshot")
    for guest in guests:
        await guest.send("table.join", invite=table["invite"])
        await guest.expect("snapshot")
    await host.send("table.start", table=table["table"])
    await to_the_turn_of(host, lines)
    return lines


async def to_the_turn_of(waiter, lines):
    """The others play until then. Everyone has heard all moves when it returns."""
    while True:
        view = await waiter.until(
            lambda view: (view["turn"] is not None and view["turn"] < len(lines)) or is_over(view)
        )
        for line in lines:
            await line.until(lambda own, view=view: own["seq"] >= view["seq"])
        if view["legal"]:
            return
        await lines[view["turn"]].move()
        await waiter.until(lambda later, view=view: later["ply"] > view["ply"])


async def watcher(node, table):
    line = await greeted(node)
    await line.send("table.watch", table=table)
    await line.expect("snapshot")
    return line


async def recorded_moves(node, match):
    """By ply."""
    url = f"{node.url}/api/matches/{match}"
    async with aiohttp.request("GET", url, raise_for_status=True) as response:
        hands = (await response.json())["hands"]
    return dict(enumerate((move for hand in hands for move in hand["moves"]), 1))


async def ends_as_seen(node, *lines, earlier=()):
    """Plays the match out; its record must be exactly what these lines and `earlier` ones saw."""
    await asyncio.gather(*(line.play_out() for line in lines))
    recorded = await recorded_moves(node, lines[0].view["match"])
    for line in (*lines, *earlier):
        assert line.moved.items() <= recorded.items()
    assert {line.view["ply"] for line in lines} == {len(recorded)}


async def status(node, path):
    async with aiohttp.request("GET", node.url + path) as response:
        return response.status


async def is_ready(node):
    return await status(node, "/healthz") == 200
