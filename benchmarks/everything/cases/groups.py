"""Groups, and the pictures that people share."""

from itertools import count

from benchmarks.everything.cases import Inputs, Steps, case
from benchmarks.everything.cases.tables import play_out
from benchmarks.everything.site import Site
from benchmarks.everything.sizes import MODE

GROUP = "/api/groups/{group}"

_numbers = count(1)


async def _played_in(site: Site) -> tuple[Inputs, str, str]:
    """A new group with one match: its keeper's inputs, another member, and that match."""
    keeper, *others = four = [await site.connect() for _ in range(4)]
    founded = await site.call("POST /api/groups", keeper, {"rules": {"mode": MODE, "goal": 1}})
    for socket in four:
        await socket.send("group.sit", group=founded["group"])
    await keeper.at_table("table.start")
    await play_out(four)
    return {"by": keeper, "group": founded["group"]}, others[0].player, keeper.table["match"]


@case("POST /api/groups")
async def found(site: Site) -> Steps:
    yield {"by": site.stranger(), "body": {"name": "Los del patio"}}


@case(f"PATCH {GROUP}")
async def rename(site: Site) -> Steps:
    yield {"body": {"name": f"Los del patio {next(_numbers)}"}}


@case(f"POST {GROUP}/link", f"DELETE {GROUP}/matches", slow=True)
async def as_keeper(site: Site) -> Steps:
    yield (await _played_in(site))[0]


@case(f"DELETE {GROUP}/members/{{player}}", slow=True)
async def remove(site: Site) -> Steps:
    inputs, member, _ = await _played_in(site)
    yield inputs | {"player": member}


@case(f"DELETE {GROUP}/matches/{{match}}", slow=True)
async def strike(site: Site) -> Steps:
    inputs, _, match = await _played_in(site)
    yield inputs | {"match": match}


@case("group.sit")
async def sit(site: Site) -> Steps:
    socket = await site.connect()
    founded = await site.call("POST /api/groups", socket, {})
    yield {"by": socket, "group": founded["group"]}


@case("POST /api/daily/{mode}/share")
async def share(site: Site) -> Steps:
    yield {}


@case("GET /api/scores/{share}/picture")
async def score_picture(site: Site) -> Steps:
    yield {"share": (await site.call("POST /api/daily/{mode}/share"))["share"]}
