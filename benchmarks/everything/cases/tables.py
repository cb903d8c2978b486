"""The socket's messages about tables, parties and queues."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from itertools import count
from typing import TypeAlias

from benchmarks.everything.cases import Inputs, Preparation, Steps, case
from benchmarks.everything.site import Site, Socket
from benchmarks.everything.sizes import MODE, Account

RULES = {"mode": MODE}
CASUAL = {"queue": "rapida", "mode": MODE}

Scene: TypeAlias = Callable[[Site], Awaitable[list[Socket]]]
"""Makes a table, and gives those who sit at it, the host first."""

_numbers = count(1)


async def seated(site: Site, host: Socket, others: Sequence[Account | None]) -> list[Socket]:
    sockets = [await site.connect(each) for each in others]
    for socket in sockets:
        await socket.send("table.join", invite=host.table["invite"])
    return [host, *sockets]


async def play_out(sockets: Sequence[Socket]) -> None:
    while mover := await _whose_turn(sockets):
        await mover.at_table("move", ply=mover.table["ply"], move=mover.table["legal"][0])


async def _whose_turn(sockets: Sequence[Socket]) -> Socket | None:
    """None once the match is over."""
    while True:
        await sockets[0].at_table("table.watch")
        if sockets[0].table["status"] == "finished":
            return None
        if (turn := sockets[0].table["turn"]) is not None:
            mover = sockets[int(turn)]
            await mover.at_table("table.watch")
            return mover
        for socket in sockets:
            await socket.at_table("table.ready")


async def _waiting(site: Site, others: int = 1, goal: int = 200) -> list[Socket]:
    host = await site.connect()
    await host.send("table.create", rules=RULES | {"goal": goal}, public=True)
    return await seated(site, host, [None] * others)


async def _started(site: Site, others: int = 3, goal: int = 200) -> list[Socket]:
    sockets = await _waiting(site, others, goal)
    await sockets[0].at_table("table.start")
    return sockets


async def _playing(site: Site, others: int = 3, goal: int = 200) -> list[Socket]:
    sockets = await _started(site, others, goal)
    for socket in sockets:
        await socket.at_table("table.ready")
    return sockets


async def _finished(site: Site) -> list[Socket]:
    await play_out(sockets := await _playing(site, goal=1))
    return sockets


async def _alone_on_turn(site: Site) -> list[Socket]:
    """No bot moves here, so tables are tried until one deals the person the opening."""
    socket = await site.connect()
    while True:
        await socket.send("table.create", rules=RULES, bot="club")
        await socket.at_table("table.ready")
        await socket.at_table("table.watch")
        if socket.table["legal"]:
            return [socket]
        await socket.at_table("table.leave")


def _at(socket: Socket, **fields: object) -> Inputs:
    return {"by": socket, "table": socket.table["table"], **fields}


def _by_host(scene: Scene, **fields: object) -> Preparation:
    async def prepare(site: Site) -> Steps:
        host, *_ = await scene(site)
        yield _at(host, **fields)

    return prepare


def _by_guest(*earlier: tuple[str, Inputs], **fields: object) -> Preparation:
    async def prepare(site: Site) -> Steps:
        socket = await site.connect()
        for type, its_fields in earlier:
            await socket.send(type, **its_fields)
        yield {"by": socket, **fields}

    return prepare


case("ping", "keepalive", "party.create")(_by_guest())
case("page.visibility")(_by_guest(hidden=True))
case("socket.mark")(_by_guest(label="next"))
case("player.rename")(_by_guest(name="Chepe"))
case("table.create")(_by_guest(rules=RULES))
case("party.leave")(_by_guest(("party.create", {})))
case("queue.leave")(_by_guest(("queue.join", CASUAL)))
case("queue.join, with bots")(_by_guest(**CASUAL, with_bots=True))
case("daily.play")(_by_guest(mode=MODE))
case("table.start", "table.shuffle", "table.leave")(_by_host(_waiting))
case("table.sit", "table.reserve", "table.add_bot")(_by_host(_waiting, seat=2))
case("table.kick", "table.pass_host")(_by_host(_waiting, seat=1))
case("table.swap")(_by_host(_waiting, seat=1, other=2))
case("table.configure")(_by_host(_waiting, spectators=False))
case("table.say")(_by_host(_playing, text="Capicúa"))
case("table.pause")(_by_host(_playing))
case("table.ready")(_by_host(_started))
case("table.rematch", "table.reopen")(_by_host(_finished))
case("table.hint", "table.odds")(_by_host(_alone_on_turn))


@case("hello")
async def hello(site: Site) -> Steps:
    yield {"by": await site.dial(), "token": site.stranger().token}


@case("hello, a new guest")
async def first_hello(site: Site) -> Steps:
    yield {"by": await site.dial(), "name": f"Chepe {next(_numbers)}"}


@case("move")
async def move(site: Site) -> Steps:
    mover = await _whose_turn(await _playing(site))
    assert mover
    yield _at(mover, ply=mover.table["ply"], move=mover.table["legal"][0])


@case("table.contribute")
async def contribute(site: Site) -> Steps:
    host, *_ = await _started(site)
    await host.at_table("table.watch")
    yield _at(host, commitment=host.table["next_deal"]["commitment"], entropy="0" * 32)


@case("table.back", slow=True)
async def come_back(site: Site) -> Steps:
    host, *_ = four = await _waiting(site, others=3)
    await host.at_table("table.configure", turn_ms=400)
    await host.at_table("table.start")
    await _whose_turn(four)
    while not (away := [n for n, seat in enumerate(host.table["seats"]) if seat["away"]]):
        await asyncio.sleep(0.05)
        await host.at_table("table.watch")
    # If the host is the one who is away, the role has passed on.
    await four[host.table["host"]].at_table("table.pause")
    yield _at(four[away[0]])


@case("hands.play")
async def play_hands(site: Site) -> Steps:
    yield {"by": await site.connect(), "match": site.known["match"]}


@case("table.join", "table.join_waitlist")
async def join(site: Site) -> Steps:
    host, _ = await _waiting(site)
    yield {"by": await site.connect(), "invite": host.table["invite"]}


@case("table.join_open", "table.watch")
async def find(site: Site) -> Steps:
    host, _ = await _waiting(site)
    yield _at(host) | {"by": await site.connect()}


@case("table.remove_spectator")
async def remove_spectator(site: Site) -> Steps:
    (host, _), spectator = await _waiting(site), await site.connect()
    await spectator.send("table.watch", table=host.table["table"])
    yield _at(host, player=spectator.player)


@case("table.request_seat")
async def request_seat(site: Site) -> Steps:
    host, _ = await _playing(site, others=1)
    yield {"by": await site.connect(), "invite": host.table["invite"], "seat": 2}


async def _latecomer(site: Site) -> tuple[Socket, Socket]:
    (host, _), late = await _playing(site, others=1), await site.connect()
    await late.send("table.request_seat", invite=host.table["invite"], seat=2)
    return host, late


@case("table.withdraw")
async def withdraw(site: Site) -> Steps:
    host, late = await _latecomer(site)
    yield _at(host) | {"by": late}


@case("table.answer")
async def admit(site: Site) -> Steps:
    host, late = await _latecomer(site)
    yield _at(host, player=late.player, accept=True)


async def _in_line(site: Site) -> list[Socket]:
    host, *_ = await _playing(site)
    waiting = [await site.connect() for _ in range(2)]
    for socket in waiting:
        await socket.send("table.join_waitlist", invite=host.table["invite"])
    return waiting


case("table.leave_waitlist")(_by_host(_in_line))


@case("table.pair_up")
async def pair_up(site: Site) -> Steps:
    one, other = await _in_line(site)
    yield _at(one, partner=other.player)


async def _party_of_one(site: Site) -> tuple[Socket, str]:
    socket = await site.connect()
    await socket.send("party.create")
    return socket, (await socket.heard("party"))["code"]


async def _party(site: Site) -> tuple[Socket, Socket]:
    (one, code), other = await _party_of_one(site), await site.connect()
    await other.send("party.join", code=code)
    return one, other


@case("GET /api/parties/{code}")
async def read_party(site: Site) -> Steps:
    yield {"code": (await _party_of_one(site))[1]}


@case("party.join")
async def join_party(site: Site) -> Steps:
    yield {"code": (await _party_of_one(site))[1], "by": await site.connect()}


@case("party.propose")
async def propose(site: Site) -> Steps:
    yield {"by": (await _party(site))[0], **CASUAL}


@case("party.answer")
async def agree(site: Site) -> Steps:
    one, other = await _party(site)
    await one.send("party.propose", **CASUAL)
    yield {"by": other, "accept": True}
    await one.send("queue.leave")


@case("queue.join")
async def search(site: Site) -> Steps:
    socket = await site.connect()
    yield {"by": socket, **CASUAL}
    await socket.send("queue.leave")


@case("queue.practise")
async def practise(site: Site) -> Steps:
    socket = await site.connect(site.stranger())
    await socket.send("queue.join", queue="clasificatoria", mode="duplas")
    yield {"by": socket}
    await socket.send("queue.leave")


@case("queue.accept", slow=True)
async def accept(site: Site) -> Steps:
    """The last of the four, so that the match begins."""
    *others, last = four = [await site.connect(site.stranger()) for _ in range(4)]
    for socket in four:
        await socket.send("queue.join", queue="clasificatoria", mode="duplas", confirm=True)
    offer = (await last.heard("table_found"))["offer"]
    for socket in others:
        await socket.send("queue.accept", offer=offer)
    yield {"by": last, "offer": offer}
