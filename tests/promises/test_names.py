"""A banned, replaced, deleted or expired name is in no answer and no frame."""

import json

import pytest
from pydantic import TypeAdapter

from dobleseis.features.frames import Frame
from tests.accounts.expiring import all_handled, expire
from tests.history.ending import PASSWORD
from tests.moderation.scenes import core_of, moderator_on
from tests.promises.site import NAME, is_for_moderators, read_everything, routes_with, site_naming

NAMING_A_GUEST = {
    *(f"/api/players/{{player}}{part}" for part in ("", "/matches")),
    *(f"/api/me/{part}" for part in ("friends", "blocks", "recent", "search", "data")),
    *(f"/api/clubs/{{club}}{part}" for part in ("", "/tournaments")),
    *(f"/api/clubs/{{club}}/seasons/{{season}}/{part}" for part in ("players", "pairs", "results")),
    *(f"/api/tournaments/{{tournament}}{part}" for part in ("", "/standings.csv")),
    "/api/matches/{match}",
    "/api/pads/{pad}",
    *("/api/me/rivals", "/api/me/rivals/{player}", "/api/groups/{group}"),
    *("/m/{match}", "/g/{group}"),
}
"""At least these, or the walk proves nothing."""
WHILE_SEATED = {
    *(f"/api/{part}" for part in ("lobby", "invites/{invite}", "parties/{code}")),
    "/api/clubs/{club}/tables",
    "/j/{invite}",
}
"""A ban frees the seat and ends the party, so no undo puts the name back in these."""


async def frames_naming(connect, node, site):
    """What a new socket of the friend's is told, at the table whose tally has the name."""
    again = await connect(token=site.friend.token, node=node)
    await again.watch(site.friend.table.table)
    running = site.friend.api.tournament(site.values["tournament"][1])
    await again.send("tournament.follow", tournament=running.id, patches=True)
    changed = await running.give_penalty((await running.read()).entrants[0].entrant, 1, "late")
    assert (await again.expect("tournament_changed", version=changed.version))["patch"]
    await again.at_table("table.configure", spectators=not again.table.spectators_allowed)
    return {frame["type"] for frame in again.frames if NAME in json.dumps(frame)}


@pytest.mark.parametrize("fate", ["ban", "rename", "deletion", "expiry"])
async def test_the_name_leaves_every_answer_and_frame(start_node, connect, store, fate):
    node, other_node = await start_node(), await start_node()
    marta = (await moderator_on(node)).moderation
    site = await site_naming(connect, store, account=fate != "expiry")
    table = await site.named.create_club_table(site.values["club"][0])
    await site.named.at_table("table.configure", public=True)
    site.values["invite"].append(table.invite)
    before = routes_with(NAME, await read_everything(other_node, site))
    assert before >= NAMING_A_GUEST | WHILE_SEATED
    assert await frames_naming(connect, other_node, site) >= {
        "snapshot",
        "update",
        "party",
        "tournament_changed",
    }

    if fate == "deletion":
        await site.named.api.delete_me(PASSWORD)
    elif fate == "expiry":
        await site.named.close()
        await expire(core_of(node), site.named.player)
    else:
        action = await marta.sanction(fate, "name", player=site.named.player)
    await all_handled(core_of(node))
    assert routes_with(NAME, await read_everything(other_node, site)) == set()
    assert await frames_naming(connect, other_node, site) == set()

    if fate in ("ban", "rename"):
        assert (await site.friend.api.profile(site.named.player)).name == (action.new_name or "")
        await marta.undo(action.action)
        await all_handled(core_of(node))
        lasting = {route for route in before - WHILE_SEATED if route.startswith("/api/")}
        assert routes_with(NAME, await read_everything(other_node, site)) >= lasting


def test_only_answers_that_name_nobody_else_or_are_for_moderators_skip_the_censor(idle_node):
    routes = idle_node.routes
    skipping = {r.path for r in routes if not (r.withholds_names or is_for_moderators(r))}
    own = {"/api/accounts", "/api/recoveries", "/api/sessions", "/api/sessions/cookie"}
    own |= {"/api/me", "/api/me/password", "/api/me/recovery-code"}
    assert skipping - own <= {"/api/site", "/api/rules", "/api/replay"}


def test_a_persons_name_in_a_frame_has_their_id_beside_it():
    """Otherwise the censor cannot find it. Beside a `tournament`, a name is the tournament's."""
    shapes = TypeAdapter(Frame).json_schema(mode="serialization")["$defs"]
    alone = {
        f"{title}.{field}"
        for title, shape in shapes.items()
        for field in shape.get("properties", ())
        if field.endswith(("name", "names", "played_by"))
        and not shape["properties"].keys()
        & ({"player", "tournament"} if field == "name" else {f"{field}_ids"})
    }
    receivers_own = {"Renamed.name", "Sanction.old_name", "Sanction.new_name"}
    made_with_censor_shown = {"Standing.names", "TournamentAct.names", "Entrant.names"}
    assert alone - made_with_censor_shown == receivers_own
