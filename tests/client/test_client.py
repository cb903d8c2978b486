import asyncio
import json
import re
import sys
import typing
from pathlib import Path

from pydantic import Field, TypeAdapter

import dobleseis.client
from dobleseis.client import Api, Client
from dobleseis.client.reducer import updated
from dobleseis.engine.protocol.events import Event
from dobleseis.engine.protocol.requests import REQUESTS
from dobleseis.engine.protocol.terms import Phrase
from dobleseis.features.frames import Frame
from tests.harness.tables import ONE_HAND, deal, level

DOCS = Path(__file__).parents[2] / "docs"
GUIDE = (DOCS / "programs" / "python.md").read_text("utf-8")
REFERENCE = (DOCS / "reference" / "python-client.md").read_text("utf-8")


async def test_the_documented_bot_is_twenty_lines_and_plays_a_match(node):
    program = re.search(r"```python\n(.*?)```", GUIDE, re.DOTALL)[1]
    bot = await asyncio.create_subprocess_exec(
        sys.executable, "-c", program, node.url, stdout=asyncio.subprocess.PIPE
    )
    output, _ = await bot.communicate()

    assert len(program.splitlines()) <= 20
    assert max(map(int, re.findall(rb"\d+", output))) >= 200


def test_the_public_interface_is_what_its_page_names():
    assert dobleseis.client.__all__ == [
        "Api",
        "Client",
        "ClubApi",
        "GroupApi",
        "ModerationApi",
        "Refused",
        "Snapshot",
        "TournamentApi",
    ]
    public = [name for kind in (Api, Client) for name in vars(kind) if not name.startswith("_")]
    assert [name for name in public if not re.search(rf"`{name}\b", REFERENCE)] == []
    assert [name for name in dobleseis.client.__all__ if f"`{name}`" not in GUIDE] == []


def test_the_protocol_page_names_every_message_frame_event_and_phrase():
    page = (DOCS / "reference" / "messages.md").read_text("utf-8")
    names = [*typing.get_args(Phrase)]
    frames = TypeAdapter(typing.Annotated[Frame, Field(discriminator="type")])
    for union in (REQUESTS, frames, TypeAdapter(Event)):
        names += union.json_schema()["discriminator"]["mapping"]
    assert [name for name in names if not re.search(rf"`{name}[ `]", page)] == []


async def test_a_move_made_while_the_node_is_down_is_played_once_when_it_is_back(
    start_node, connect
):
    first = await start_node()
    ana, watcher = await connect(), await connect()
    await deal([ana], ONE_HAND)
    before = await watcher.watch(ana.table.table)
    move = ana.table.legal[0]
    await first.stop()

    moving = asyncio.create_task(ana.move(move))
    await start_node(port=first.port)
    await moving

    await level([ana, watcher])
    mine = [played.move for played in watcher.table.moves[len(before.moves) :] if played.seat == 0]
    assert mine == [move]


async def test_events_and_fields_of_a_later_server_are_ignored(connect):
    ana = await connect()
    await deal([ana], ONE_HAND)
    update = json.loads(json.dumps(ana.sent("update")[-1]))
    update |= {"seq": 99, "novelty": 1, "events": [{"type": "fireworks"}]}
    table = updated(ana.table, update)
    assert (table.seq, table.moves) == (99, ana.table.moves)
