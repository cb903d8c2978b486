"""Whatever a blocked player sends, they get no place beside the blocker, and no word to them."""

import json
from contextlib import suppress
from typing import get_args

import aiohttp
import pytest

from dobleseis.client import Refused
from tests.clubs.founding import found
from tests.harness.tables import ONE_HAND, outcomes, sit
from tests.moderation.scenes import core_of
from tests.promises.site import filled

OPTIONAL = {"table.say": {"text": "hola"}}


def messages(node, values):
    """One of every kind that the node takes. A new required field needs an entry in `values`."""
    for kind in core_of(node).handlers:
        fields = kind.model_fields
        (name,) = get_args(fields["type"].annotation)
        wanted = [field for field in fields if field != "type" and fields[field].is_required()]
        yield name, {field: values[field] for field in wanted} | OPTIONAL.get(name, {})


@pytest.mark.parametrize("in_play", [False, True])
async def test_no_message_brings_them_together(people, in_play):
    host, blocker, blocked = await people(3)
    club = await found(host, [blocker, blocked])
    table = await sit([host, blocker], ONE_HAND, public=True, clock=False)
    await host.at_table("table.configure", winner_stays=True)
    group = await host.api.create_group(table=table.table)
    code = await blocker.create_party()
    await blocker.api.block(blocked.player)
    if in_play:
        await host.start()
    values = {
        "table": table.table,
        "invite": table.invite,
        "code": code,
        "club": club,
        "group": group.id,
        "player": blocker.player,
        "partner": blocker.player,
        "seat": 3,
        "other": 2,
        "queue": "rapida",
        "mode": "duplas",
        "rules": ONE_HAND,
        "bot": "simple",
        "tournament": club,
        "offer": club,
        "match": club,
        "hidden": False,
        "label": "a",
        "name": "Otro",
        "entropy": "ab" * 8,
        "move": "6-6",
        "ply": 0,
        "commitment": "ab",
        "accept": True,
        "paused": True,
    }
    heard = len(blocker.frames)
    for name, fields in messages(people.nodes[0], values):
        await blocked.send("table.watch", table=table.table)
        assert await outcomes([blocked.send(name, **fields)]) != ["bad_message"], name
        if blocked.table and blocked.table.table != table.table:
            await blocked.leave()
        for undo in ("queue.leave", "party.leave"):
            with suppress(Refused):
                await blocked.send(undo)
    await host.at_table("table.say", text="last")
    await blocker.expect("said", text="last")
    # A host may always learn who is watching, and so may their guests.
    told = [frame for frame in blocker.frames[heard:] if frame["type"] != "presence"]
    assert [frame for frame in told if blocked.player in json.dumps(frame)] == []


async def test_no_route_about_a_player_reaches_the_blocker(people):
    blocker, blocked = await people(2)
    await blocked.create_party()
    await blocker.api.block(blocked.player)
    node, headers = people.nodes[0], {"Authorization": f"Bearer {blocked.token}"}
    about = [route for route in core_of(node).routes if set(route.inputs("path")) == {"player"}]
    assert len(about) > 6
    async with aiohttp.ClientSession(node.url, headers=headers) as http:
        for route in about:
            (path,) = filled(route.path, {"player": [blocker.player]})
            bodies = ({"to": "party"}, {"accept": False}) if route.inputs("body") else (None,)
            for body in bodies:
                await http.request(route.method, path, json=body)
            listed = await blocker.api.friends()
            assert (listed.friends, listed.received) == ((), ()), str(route)
    await blocker.send("ping")
    assert blocked.player not in json.dumps(blocker.frames)
