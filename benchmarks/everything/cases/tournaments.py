"""Running a tournament, entering one and following one."""

import asyncio
import time
from itertools import count
from typing import Any

from benchmarks.everything.cases import Inputs, Preparation, Steps, case
from benchmarks.everything.site import Site
from benchmarks.everything.sizes import REGULAR, Account, account
from benchmarks.everything.tournaments import FIRST_ENTRANT, typed_pairs
from dobleseis.features.tournaments.requests import DAY_MS

ONE = "/api/tournaments/{tournament}"
ENTRANT = ONE + "/entrants/{entrant}"
ROUND = ONE + "/rounds/{round}"
TABLE = ROUND + "/tables/{number}"
LONGEST_LIST = 2000

_numbers = count(1)


def any_score() -> dict[str, object]:
    """Each differs from the one before, in its winner too."""
    number = next(_numbers)
    return {"score": [205, 50 + number % 100][:: 1 if number % 2 else -1], "sure": True}


def _act(kind: str, body: object = None, fresh: bool = False, **values: object) -> Preparation:
    """`body` may be a function of the tournament's page."""

    async def prepare(site: Site) -> Steps:
        page = await site.tournament(kind, fresh)
        made = body(page) if callable(body) else body
        yield {"tournament": page["tournament"], "body": made, **values}
        if fresh:
            # Or the regular's list of tournaments would grow with every sample.
            await site.store.call("SREM", f"tournaments:of:{REGULAR.player}", page["tournament"])

    return prepare


async def _live(site: Site, **values: object) -> Inputs:
    return {"tournament": (await site.tournament("live"))["tournament"], **values}


async def _table(site: Site) -> Inputs:
    return await _live(site, round=site.size.round, number=1)


def _first(page: Any) -> str:
    return str(page["entrants"][0]["entrant"])


def _at_two_tables(page: Any) -> list[str]:
    return [table["sides"][0][0] for table in page["rounds"][-1]["tables"][-2:]]


def _seeds(page: Any) -> list[str]:
    entrants, turn = [each["entrant"] for each in page["entrants"]], next(_numbers) % 40
    return entrants[turn:] + entrants[:turn]


def _tomorrow(page: Any) -> dict[str, int]:
    return {"play_at": time.time_ns() // 10**6 + DAY_MS}


case(f"PATCH {ONE}")(_act("live", lambda _: {"description": f"Mesa {next(_numbers)}"}))
case(f"DELETE {ONE}")(_act("open", fresh=True))
case(f"PUT {ONE}/seeds")(_act("open", lambda page: {"entrants": _seeds(page)}))
case(f"POST {ONE}/rounds, pairing it first", slow=True)(_act("between", fresh=True))
case(f"POST {ONE}/rounds")(_act("paired", fresh=True))
case(f"POST {ONE}/finish")(_act("live", fresh=True))
case(f"POST {ONE}/announcements")(_act("live", {"text": "Hay sancocho"}))
case(f"GET {ONE}/calendar.ics")(_act("league"))
case(f"POST {ONE}/pads")(_act("league"))
case(f"PATCH {ROUND}")(_act("league", _tomorrow, round=1))
case(f"PATCH {TABLE}")(_act("league", _tomorrow, round=1, number=1))
case(f"PUT {TABLE}, a correction")(_act("live", lambda _: any_score(), round=3, number=1))


@case(
    *(f"GET {ONE}{part}" for part in ("", "/me", "/log", "/pads")),
    *(f"GET {ONE}/standings.{kind}" for kind in ("csv", "xlsx")),
)
async def read(site: Site) -> Steps:
    yield await _live(site)


@case(f"GET {ONE}, a past evening")
async def read_past(site: Site) -> Steps:
    past = (await site.call("GET /api/clubs/{club}/tournaments"))["tournaments"][-1]
    yield {"tournament": past["tournament"]}


@case("POST /api/tournaments")
async def create(site: Site) -> Steps:
    yield {"by": site.stranger(), "body": {"name": "Copa"}}


@case(f"PUT {TABLE}")
async def enter_result(site: Site) -> Steps:
    yield await _table(site) | {"body": any_score()}
    await site.call(f"DELETE {TABLE}", **await _table(site))


@case(f"DELETE {TABLE}", f"POST {TABLE}/restart")
async def clear_result(site: Site) -> Steps:
    await site.call(f"PUT {TABLE}", body=any_score(), **await _table(site))
    yield await _table(site)


@case(f"PUT {TABLE}, after the end")
async def correct_past(site: Site) -> Steps:
    yield {"tournament": site.known["evening"], "round": 2, "number": 1, "body": any_score()}


@case(f"POST {ROUND}/swap")
async def swap(site: Site) -> Steps:
    body = {"entrants": _at_two_tables(await site.tournament("live"))}
    yield await _live(site, round=site.size.round, body=body)


@case(f"POST {ROUND}/clock")
async def extend(site: Site) -> Steps:
    yield await _live(site, round=site.size.round, body={"extend_ms": 60_000})


@case(f"DELETE {ROUND}")
async def take_back(site: Site) -> Steps:
    async for inputs in _act("live", fresh=True, round=site.size.round)(site):
        yield inputs


@case(f"POST {ONE}/pause")
async def pause(site: Site) -> Steps:
    yield await _live(site)
    await site.call(f"POST {ONE}/pause", body={"paused": False}, **await _live(site))


@case(f"POST {ONE}/helpers")
async def add_helper(site: Site) -> Steps:
    helper = site.stranger().player
    yield await _live(site, body={"player": helper})
    await site.call(f"DELETE {ONE}/helpers/{{player}}", **await _live(site, player=helper))


@case(f"DELETE {ONE}/helpers/{{player}}")
async def remove_helper(site: Site) -> Steps:
    helper = site.stranger().player
    await site.call(f"POST {ONE}/helpers", **await _live(site, body={"player": helper}))
    yield await _live(site, player=helper)


@case(f"DELETE {ONE}/announcements/{{number}}")
async def take_down(site: Site) -> Steps:
    inputs = await _live(site, body={"text": "Hay sancocho"})
    page = await site.call(f"POST {ONE}/announcements", **inputs)
    yield await _live(site, number=page["announcements"][0]["number"])


@case(f"POST {ONE}/penalties")
async def penalise(site: Site) -> Steps:
    entrant = _first(await site.tournament("live"))
    yield await _live(site, body={"entrant": entrant, "points": 5, "reason": "Señas"})


@case(f"DELETE {ONE}/penalties/{{penalty}}")
async def lift_penalty(site: Site) -> Steps:
    async for inputs in penalise(site):
        page = await site.call(f"POST {ONE}/penalties", **inputs)
        yield await _live(site, penalty=page["penalties"][-1]["penalty"])


@case(f"POST {ONE}/entrants/preview")
async def preview(site: Site) -> Steps:
    pairs = typed_pairs(LONGEST_LIST * site.size.pairs // 512)
    text = "\n".join(f"{n}. {one} y {other}" for n, (one, other) in enumerate(pairs, 1))
    yield {"tournament": (await site.tournament("empty"))["tournament"], "body": {"text": text}}


@case(f"POST {ONE}/entrants/list")
async def enter_list(site: Site) -> Steps:
    async for inputs in _act("empty", {"entrants": typed_pairs(site.size.pairs)}, fresh=True)(site):
        yield inputs


async def _leave(site: Site, who: Account, tournament: str) -> Inputs:
    mine = await site.call(f"GET {ONE}/me", who, tournament=tournament)
    return {"by": who, "tournament": tournament, "entrant": mine["entrant"]}


@case(f"POST {ONE}/entrants")
async def enter(site: Site) -> Steps:
    who, tournament = site.stranger(), (await site.tournament("open"))["tournament"]
    yield {"by": who, "tournament": tournament}
    await site.call(f"DELETE {ENTRANT}", **await _leave(site, who, tournament))


@case(f"DELETE {ENTRANT}")
async def leave(site: Site) -> Steps:
    who, tournament = site.stranger(), (await site.tournament("open"))["tournament"]
    await site.call(f"POST {ONE}/entrants", who, tournament=tournament)
    yield await _leave(site, who, tournament)


@case(f"PATCH {ENTRANT}")
async def correct_names(site: Site) -> Steps:
    body = {"names": [f"Primo {next(_numbers)}", "Prima"]}
    yield await _live(site, entrant=_first(await site.tournament("live")), body=body)


@case(f"POST {ENTRANT}/substitute")
async def substitute(site: Site) -> Steps:
    body = {"place": 0, "name": f"Primo {next(_numbers)}"}
    yield await _live(site, entrant=_first(await site.tournament("live")), body=body)


async def _fixture(site: Site) -> Inputs:
    who, tournament = account(FIRST_ENTRANT), (await site.tournament("league"))["tournament"]
    entrant = (await site.call(f"GET {ONE}/me", who, tournament=tournament))["entrant"]
    tables = (await site.tournament("league"))["rounds"][1]["tables"]
    number = next(each["number"] for each in tables if [entrant] in each["sides"])
    return {"by": who, "tournament": tournament, "round": 2, "number": number}


@case(f"POST {TABLE}/report")
async def report(site: Site) -> Steps:
    yield await _fixture(site) | {"body": any_score()}


@case(f"DELETE {TABLE}/report")
async def withdraw_report(site: Site) -> Steps:
    await site.call(f"POST {TABLE}/report", body=any_score(), **await _fixture(site))
    yield await _fixture(site)


@case("GET /api/pads/{pad}")
async def read_pad(site: Site) -> Steps:
    yield {"pad": (await site.call(f"GET {ONE}/pads", **await _live(site)))["pads"][-5]["pad"]}


@case("PUT /api/pads/{pad}")
async def write_pad(site: Site) -> Steps:
    async for inputs in read_pad(site):
        pad = await site.call("GET /api/pads/{pad}", **inputs)
        entries = [{"kind": "hand", "side": 0, "points": 1 + pad["revision"] % 50}]
        sheet = {"sheet": pad["sheet"], "revision": pad["revision"], "entries": entries}
        yield inputs | {"body": sheet}


@case("PUT /api/pads/{pad}, with a follower for each pair", slow=True)
async def write_followed_pad(site: Site) -> Steps:
    crowd = [await site.connect() for _ in range(site.size.pairs)]
    for socket in crowd:
        await socket.send("tournament.follow", **await _live(site, patches=True))

    async def all_are_told() -> None:
        await asyncio.gather(*(socket.expect("tournament_changed") for socket in crowd))

    async for inputs in write_pad(site):
        yield inputs | {"then": all_are_told}


@case("tournament.follow")
async def follow(site: Site) -> Steps:
    yield await _live(site, by=await site.connect(), patches=True)


@case("tournament.unfollow")
async def unfollow(site: Site) -> Steps:
    socket = await site.connect()
    await socket.send("tournament.follow", **await _live(site))
    yield await _live(site, by=socket)


@case(f"POST {ONE}/rounds, online", slow=True)
async def start_online(site: Site) -> Steps:
    async for inputs in _act("online", fresh=True)(site):
        yield inputs
        await site.call(f"DELETE {ONE}", **inputs)


@case("tournament.sit", slow=True)
async def sit(site: Site) -> Steps:
    """A player who is called while at another table."""
    socket = await site.connect(account(FIRST_ENTRANT))
    await socket.send("table.create", rules={"mode": "dominicano"})
    busy_at = socket.table["table"]
    async for inputs in start_online(site):
        await site.call(f"POST {ONE}/rounds", **inputs)
        yield {"by": socket, "tournament": inputs["tournament"], "instead_of": busy_at}
