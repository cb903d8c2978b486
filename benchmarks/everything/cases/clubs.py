"""A club, its people and its seasons."""

from itertools import count

from benchmarks.everything.cases import Steps, case, given
from benchmarks.everything.cases.tables import play_out, seated
from benchmarks.everything.cases.tournaments import ONE, TABLE, any_score
from benchmarks.everything.site import Site, Socket
from benchmarks.everything.sizes import MODE, REGULAR, account
from dobleseis.features.clubs.people import derived_id
from dobleseis.features.clubs.storage import ClubStore

CLUB = "/api/clubs/{club}"
MEMBER = CLUB + "/members/{player}"
PERSON = CLUB + "/people/{person}"
SEASON = CLUB + "/seasons/{season}"
EVENING = {"name": "Jueves", "venue": "in_person"}

_numbers = count(1)

case(f"GET {SEASON}/results")(given(page=2))


@case(
    f"GET {SEASON}/players, after a correction",
    f"GET {SEASON}/pairs, after a correction",
    f"GET {CLUB}/people, after a correction",
)
async def after_correction(site: Site) -> Steps:
    await site.call(f"GET {CLUB}/people")
    await site.call(
        f"PUT {TABLE}", body=any_score(), tournament=site.known["evening"], round=2, number=1
    )
    yield {}


@case("POST /api/clubs")
async def found(site: Site) -> Steps:
    yield {"by": site.stranger(), "body": {"name": "El Colmado"}}


@case(f"DELETE {CLUB}")
async def delete(site: Site) -> Steps:
    owner = site.stranger()
    club = await site.call("POST /api/clubs", owner, {"name": "El Colmado"})
    yield {"by": owner, "club": club["club"]}


@case(f"PATCH {CLUB}")
async def describe(site: Site) -> Steps:
    yield {"body": {"description": f"Los jueves, mesa {next(_numbers)}"}}


@case(f"GET {CLUB}, after a change")
async def after_change(site: Site) -> Steps:
    async for inputs in describe(site):
        await site.call(f"PATCH {CLUB}", **inputs)
        yield {}


@case(f"POST {CLUB}/members")
async def join(site: Site) -> Steps:
    who = site.stranger()
    yield {"by": who}
    await site.call(f"DELETE {MEMBER}", who, player=who.player)


@case(f"DELETE {MEMBER}")
async def remove(site: Site) -> Steps:
    who = site.stranger()
    await site.call(f"POST {CLUB}/members", who)
    yield {"player": who.player}


@case(f"PUT {MEMBER}")
async def promote(site: Site) -> Steps:
    yield {"player": account(1).player, "body": {"role": "admin"}}
    await site.call(f"PUT {MEMBER}", body={"role": "member"}, player=account(1).player)


@case("POST /api/me/clubs/handover")
async def hand_over(site: Site) -> Steps:
    guest, who = await site.connect(), site.stranger()
    await site.call(f"POST {CLUB}/members", guest)
    yield {"by": guest, "body": {"account_token": who.token}}
    await site.call(f"DELETE {MEMBER}", who, player=who.player)


@case(f"POST {CLUB}/tournaments")
async def announce_evening(site: Site) -> Steps:
    yield {"body": EVENING}
    latest = (await site.call(f"GET {CLUB}/tournaments"))["tournaments"][0]
    await site.call(f"DELETE {ONE}", tournament=latest["tournament"])


@case(f"POST {CLUB}/seasons")
async def begin_season(site: Site) -> Steps:
    """In another club, since the other cases need this one's season."""
    async for inputs in delete(site):
        yield inputs | {"body": {}}


async def _close_table(site: Site, sockets: list[Socket]) -> None:
    """A new table would go on counting against the club's limit for a minute."""
    for socket in sockets:
        await socket.at_table("table.leave")
    await ClubStore(site.store).remove_table(site.known["club"], sockets[0].table["table"])


@case(f"DELETE {CLUB}/results/{{match}}")
async def strike(site: Site) -> Steps:
    await site.call(f"PATCH {CLUB}", body={"rules": {"mode": MODE, "goal": 1}})
    host = await site.connect(REGULAR)
    await host.send("club.create_table", club=site.known["club"])
    four = await seated(site, host, [account(site.size.members - n) for n in (2, 3, 4)])
    await host.at_table("table.start")
    await play_out(four)
    yield {"match": host.table["match"]}
    await _close_table(site, four)


@case("club.follow")
async def follow(site: Site) -> Steps:
    yield {"by": await site.connect(REGULAR), "club": site.known["club"]}


@case("club.create_table")
async def open_table(site: Site) -> Steps:
    host = await site.connect(REGULAR)
    yield {"by": host, "club": site.known["club"]}
    await _close_table(site, [host])


@case(f"POST {ONE}/entrants/list, the whole club")
async def enter_members(site: Site) -> Steps:
    evening = (await site.call(f"POST {CLUB}/tournaments", body=EVENING))["tournament"]
    pairs = [[account(n).name, account(n + 1).name] for n in range(0, site.size.members - 2, 2)]
    yield {"tournament": evening, "body": {"entrants": pairs}}
    await site.call(f"DELETE {ONE}", tournament=evening)


async def _typed_person(site: Site) -> str:
    evening = (await site.call(f"POST {CLUB}/tournaments", body=EVENING))["tournament"]
    names = {"entrants": [[f"Primo {next(_numbers)}", f"Prima {next(_numbers)}"]]}
    page = await site.call(f"POST {ONE}/entrants/list", body=names, tournament=evening)
    await site.call(f"DELETE {ONE}", tournament=evening)
    return str(page["entrants"][0]["roster"][0])


@case(f"PATCH {PERSON}")
async def rename_person(site: Site) -> Steps:
    yield {"person": await _typed_person(site), "body": {"name": f"Tío {next(_numbers)}"}}


@case(f"DELETE {PERSON}", f"PUT {PERSON}/claim")
async def with_person(site: Site) -> Steps:
    yield {"person": await _typed_person(site)}


@case(f"PUT {PERSON}/merge")
async def merge(site: Site) -> Steps:
    into = derived_id(site.known["club"], REGULAR.player)
    yield {"person": await _typed_person(site), "body": {"into": into}}


@case(f"DELETE {PERSON}/merge")
async def separate(site: Site) -> Steps:
    async for inputs in merge(site):
        await site.call(f"PUT {PERSON}/merge", **inputs)
        yield {"person": inputs["person"]}


@case(f"DELETE {CLUB}/claims/{{player}}")
async def end_claim(site: Site) -> Steps:
    await site.call(f"PUT {PERSON}/claim", person=await _typed_person(site))
    yield {}
