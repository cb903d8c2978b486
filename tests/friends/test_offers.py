"""A request or an invitation is shown only while it can still lead somewhere."""

import pytest

from dobleseis.infra import limits
from tests.friends.test_friends import befriend, lists
from tests.harness.tables import sit


async def test_a_request_that_a_block_held_back_arrives_when_the_block_ends(people):
    ana, beto = await people(2)
    await ana.api.block(beto.player)
    await beto.api.add_friend(ana.player)
    await ana.api.unblock(beto.player)
    assert await lists(ana) == [[], [beto.player], []]


async def test_asking_again_delivers_a_request_that_never_arrived(people, store):
    ana, beto = await people(2)
    await beto.api.add_friend(ana.player)
    await store.call("DEL", f"requests:received:{ana.player}")
    await beto.api.add_friend(ana.player)
    assert await lists(ana) == [[], [beto.player], []]


async def test_a_request_that_is_pushed_out_is_no_longer_listed_as_sent(people, monkeypatch):
    monkeypatch.setattr(limits, "REQUESTS_A_PLAYER", 1)
    ana, beto, caro = await people(3)
    for asker in (beto, caro):
        await asker.api.add_friend(ana.player)
    assert await lists(beto) == [[], [], []]


ENDINGS = {
    "the party is left": ("party", lambda ana, beto, caro: ana.leave_party()),
    "the party fills": ("party", lambda ana, beto, caro: caro.join_party(ana.party)),
    "each invites the other": ("party", lambda ana, beto, caro: ana.join_party(beto.party)),
    "the sender gets up": ("table", lambda ana, beto, caro: ana.leave()),
    "the code changes": (
        "table",
        lambda ana, beto, caro: ana.at_table("table.kick", seat=caro.table.you),
    ),
}


@pytest.mark.parametrize(("to", "ending"), ENDINGS.values(), ids=ENDINGS)
async def test_an_invitation_is_taken_back_when_its_moment_ends(people, to, ending):
    ana, beto, caro = await people(3)
    await befriend(ana, beto)
    await ana.create_party()
    await beto.create_party()
    await sit([ana, caro])
    await ana.api.invite(beto.player, to)
    await beto.until(lambda: beto.invitations)
    await ending(ana, beto, caro)
    await beto.until(lambda: not beto.sent("friends")[-1]["invitations"])
