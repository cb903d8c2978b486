"""The server that the walk plays on: two nodes, whose clocks run only when a step says so."""

import asyncio
import json
import logging
import re
from contextlib import AsyncExitStack
from dataclasses import dataclass, field, replace
from functools import cache
from pathlib import Path
from random import Random
from unittest.mock import patch

import dobleseis
from dobleseis.app import pages, sockets
from dobleseis.app.client_files import client_build
from dobleseis.app.link import SocketLink
from dobleseis.engine.bots.simple import simple
from dobleseis.engine.protocol.requests import MakeMove
from dobleseis.engine.rules.shuffle import SEED_BYTES
from dobleseis.engine.rules.tiles import CEDE
from dobleseis.engine.rules.view import seat_view
from dobleseis.engine.table import playing
from dobleseis.engine.table.clock import new_deadline
from dobleseis.engine.table.state import Table
from dobleseis.features.faces.service import ChosenFaces
from dobleseis.features.friends.blocking import Blocking
from dobleseis.features.friends.storage import INVITED, ContactStore
from dobleseis.features.matchmaking.matchmaker import Matchmaker
from dobleseis.features.play.bot_pool import BotPool
from dobleseis.features.play.context import RoomContext
from dobleseis.features.play.randomness import SystemRandomness
from dobleseis.features.play.rooms import Rooms
from dobleseis.features.presence.locations import Location, read_locations
from dobleseis.features.push.courier import Courier
from dobleseis.features.push.storage import OUTBOX
from tests.harness.nodes import NEVER, RunningNode
from tests.harness.redis_server import RedisServer
from tests.push.service import PushService

STOPPED_CLOCKS = [
    "dobleseis.app.keepalive.QUIET_LAPS",
    "dobleseis.infra.limits.INVITATION_MS",
    "dobleseis.features.matchmaking.service.PROPOSAL_MS",
    "dobleseis.features.matchmaking.storage.PROPOSAL_MS",
    "dobleseis.engine.table.clock.REMATCH_UPKEEP_MS",
    "dobleseis.engine.table.clock.UPKEEP_MS",
    "dobleseis.engine.table.latecomers.REQUEST_MS",
    "dobleseis.engine.table.upkeep.HOST_PATIENCE_MS",
    "dobleseis.engine.table.upkeep.REMATCH_PATIENCE_MS",
]
"""Waits that would end sooner in the walk on a slower machine. A new one goes here."""
SETTINGS = {"fill_after_ms": NEVER, "idle_table_ms": 24 * NEVER, "hello_timeout_ms": NEVER}
SETTINGS |= {"accept_ms": NEVER, "mix_after_ms": 0}
LONG_LIVED_S = 5
"""A task of the server's that runs for longer than this is not waited for again."""
SERVER_CODE = str(Path(dobleseis.__file__).parent)


@dataclass
class Truth:
    """What the server holds about the walk's players."""

    locations: dict[str, Location]
    tables: dict[str, Table]
    friends: set[tuple[str, str]] = field(default_factory=set)
    """Each player with each player in their list; likewise `blocks`."""
    blocks: set[tuple[str, str]] = field(default_factory=set)
    listed: frozenset[tuple[str, str]] = frozenset()
    """Each list by which people find a table, with each table in it."""
    faces: set[str] = field(default_factory=set)
    """The players who have chosen one."""

    def seats(self):
        """Each player and table where they sit."""
        return {(p, id) for id, table in self.tables.items() for p in table.play.setup.people()}


class World(logging.Handler):
    def __init__(self, folder, seed):
        super().__init__(logging.ERROR)
        self.errors = []
        """What the nodes have logged as errors."""
        self.told = set()
        """The players who have been sent a frame. The walk empties it."""
        self._folder, self._rng = folder, Random(seed)
        self._tables = {}
        self._stack = AsyncExitStack()

    async def __aenter__(self):
        for change in self._patches():
            self._stack.enter_context(change)
        logging.getLogger().addHandler(self)
        self._stack.callback(logging.getLogger().removeHandler, self)
        self._redis = RedisServer(self._folder).start()
        self._stack.callback(self._redis.kill)
        self.push_service = await self._stack.enter_async_context(PushService())
        self.nodes = []
        for _ in range(2):
            self.nodes.append(await self._start_node())
            self._stack.push_async_callback(self.nodes[-1].stop)
        self._nodes = [running.server.node for running in self.nodes]
        self._store, self._rooms = self.nodes[0].store, self._nodes[0].get(Rooms)
        self._echoes = asyncio.Queue()
        for node in self._nodes:
            node.pubsub.listen("walk", self._echoes.put_nowait)
            await node.pubsub.settled()
        self._long_lived = asyncio.all_tasks()
        return self

    async def __aexit__(self, *_):
        await self._stack.aclose()

    def emit(self, record):
        self.errors.append(self.format(record))

    async def _start_node(self, **settings):
        database = {"database_url": f"sqlite:///{self._folder / 'walk.sqlite'}"}
        settings["push_origins"] = [self.push_service.origin]
        return await RunningNode(self._redis.url, **SETTINGS | database | settings).start()

    def _patches(self):
        rng = self._rng

        async def choose(_pool, _bot, view):
            return simple(view)

        send, players = SocketLink.send, {}

        def send_and_note(link, frame, *kind):
            if frame.startswith(b'{"type":"welcome"'):
                players[link] = json.loads(frame)["player"]
            if not frame.startswith(b'{"type":"pong"'):
                self.told.add(players.get(link))
            send(link, frame, *kind)

        return [
            patch.object(SocketLink, "send", send_and_note),
            *(patch(name, 24 * NEVER) for name in STOPPED_CLOCKS),
            patch("dobleseis.engine.table.draft.new_deadline", _only_bots_deadline),
            patch.object(SystemRandomness, "seed", lambda _: rng.randbytes(SEED_BYTES).hex()),
            patch.object(SystemRandomness, "order", lambda _, n: rng.sample(range(n), n)),
            # The stronger bots need a compiler and a process of their own.
            patch.object(BotPool, "choose", choose),
            patch.object(pages, "client_build", _with_imports_tracked),
            # A reload then costs one request, not a hundred.
            patch.dict(pages.HEADERS, {"Cache-Control": "max-age=86400"}),
        ]

    async def settle(self, players, tables):
        """Waits until the nodes have nothing left to do or to send, and returns the `Truth`."""
        while True:
            await self._finish_tasks()
            await self._rooms.wake_overdue()
            await self._nodes[0].get(Matchmaker).seat_accepted()
            await self._store.call("ZUNIONSTORE", INVITED, 1, INVITED, "WEIGHTS", 0)
            await self._nodes[0].get(ContactStore).review_invitations()
            await self._finish_tasks()
            while await self._store.call("EXISTS", OUTBOX):
                await self._nodes[0].get(Courier).send_due()
                await self._finish_tasks()
            truth = await self._read(players, tables)
            if not any(map(_bot_to_move, truth.tables.values())):
                break
            await asyncio.sleep(0.002)
        for node in self._nodes:
            await node.get(Rooms).tell_presence()
        # An absent player's ticket waits for `let_queues_wait`.
        for ticket in await self._store.call("ZRANGE", "queue:absent", 0, -1):
            await self._store.call("ZADD", "queue:absent", "XX", "inf", ticket)
        return truth

    async def _finish_tasks(self):
        while True:
            # Each node hears this after whatever was published before it.
            await self._store.call("PUBLISH", "walk", "")
            for _ in self._nodes:
                await self._echoes.get()
            tasks = [task for task in asyncio.all_tasks() - self._long_lived if _is_servers(task)]
            if not tasks:
                return
            _, pending = await asyncio.wait(tasks, timeout=LONG_LIVED_S)
            self._long_lived |= pending

    async def _read(self, players, tables):
        locations = await read_locations(self._store, players) if players else []
        ids = {*tables, *(place.table or place.finished_table for place in locations)} - {None}
        ids |= {id for place in locations for id in (place.practice, place.waiting_at) if id}
        ids, found = sorted(ids), {}
        heads = await self._nodes[0].get(RoomContext).logs.heads(ids) if ids else []
        for id, head in zip(ids, heads, strict=True):
            if id in self._tables and self._tables[id].head == head:
                found[id] = self._tables[id]
            elif head:
                async with self._rooms.at(id) as room:
                    found[id] = room.local.table
        self._tables = {id: table for id, table in found.items() if table}
        listed = [
            (key, id.decode())
            for key in ("vacancies", "open_tables:listings")
            for id in await self._store.call("HKEYS", key)
        ]
        places = dict(zip(players, locations, strict=True))
        truth = Truth(places, self._tables, listed=frozenset(listed))
        truth.faces = set(await self._nodes[0].get(ChosenFaces).of(players)) if players else set()
        for player in players:
            friends = await self._store.call("ZRANGE", f"friends:{player}", 0, -1)
            blocked = await self._store.call("SMEMBERS", f"blocks:{player}")
            truth.friends |= {(player, other.decode()) for other in friends}
            truth.blocks |= {(player, other.decode()) for other in blocked}
        return truth

    async def run_clock_out(self, table):
        """Ends the turn, or the pause before a deal, as its deadline would."""

        def run_out(draft):
            if draft.play.match.turn is None:
                playing.deal(draft)
            else:
                playing.run_out(draft, resumed=0)

        async with self._rooms.at(table) as room:
            await room.decide(run_out)

    async def keep_up(self, table):
        """Has the table looked at, as one with no clock running is now and then."""
        await self._store.call("ZADD", "deadlines", "XX", 0, table)

    async def play_out(self, table):
        """Everyone plays on in good time, until the match ends."""
        async with self._rooms.at(table) as room:
            while await room.decide(_play_hand):
                pass

    async def play_to_a_cede(self, table):
        """As `play_out`, but only until a person may hand the opening to their partner."""
        async with self._rooms.at(table) as room:
            while not may_cede(room.local.table.play) and await room.decide(_play_hand):
                pass

    async def block(self, player, other):
        await self._nodes[0].get(Blocking).block(player, other)

    async def unblock(self, player, other):
        await self._nodes[0].get(ContactStore).unblock(player, other)

    async def let_offer_lapse(self, offer):
        await self._store.call("HSET", f"offer:{offer}", "until", 0)
        await self._store.call("ZADD", "offers", "XX", 0, offer)

    async def let_queues_wait(self):
        """Drops absent players' tickets, and gives the others the bots that a wait would."""
        for ticket in await self._store.call("ZRANGE", "queue:absent", 0, -1):
            await self._store.call("ZADD", "queue:absent", "XX", 0, ticket)
        impatient = await self._start_node(fill_after_ms=0)
        try:
            while await self._queues_have_work():
                await asyncio.sleep(0.01)
        finally:
            await impatient.stop()

    async def _queues_have_work(self):
        if await self._store.call("ZCOUNT", "queue:absent", 0, 0):
            return True
        pools = await self._store.call("HKEYS", "queue:sizes")
        unrated = [pool for pool in pools if pool.startswith((b"rapida", b"duo"))]
        return any([int(await self._store.call("HGET", "queue:sizes", p) or 0) for p in unrated])


def _only_bots_deadline(play, now, pace):
    deadline = new_deadline(play, now, pace)
    if deadline is None or (deadline <= now and play.match.turn is not None):
        return deadline
    return now + 24 * NEVER


def may_cede(play):
    return CEDE in play.match.legal and not play.bot_at(play.match.turn)


def _bot_to_move(table):
    return table.deadline is not None and table.deadline - table.since < NEVER


def _play_hand(draft):
    """A whole hand is one change, which is far cheaper than one for each move."""
    if draft.setup.status != "playing" or draft.setup.paused:
        return
    if draft.play.match.turn is None:
        playing.deal(draft)
        return
    while (seat := draft.play.match.turn) is not None:
        move = simple(seat_view(draft.play.match, seat))
        if draft.play.bot_at(seat):
            playing.move_for(draft, move)
        else:
            request = MakeMove(type="move", table=draft.table.id, ply=draft.play.ply, move=move)
            playing.move(draft, seat, request)


def _is_servers(task):
    code = getattr(task.get_coro(), "cr_code", None)
    # A socket's own task lasts as long as it does; a pong says when it has nothing in hand.
    ours = code is not None and code.co_filename.startswith(SERVER_CODE)
    return ours and code.co_filename != sockets.__file__


@cache
def _with_imports_tracked():
    """A page cannot see its own `import()` in flight, so the served scripts report each."""
    build = client_build()
    files = dict(build.files)
    for name, file in files.items():
        if name.endswith(".js"):
            body = re.sub(rb"\bimport\((?:[^()]|\([^()]*\))*\)", rb"walk.track(\g<0>)", file.body)
            files[name] = replace(file, body=body, gzipped=None)
    return replace(build, files=files)
