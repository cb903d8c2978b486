"""Choosing a face, and who sees it."""

import pytest

from dobleseis.features.faces.bodies import Face
from tests.harness.tables import next_to_move, play_out, ranked_table, refused, register, sit

AFRO = Face(look="afro", skin=4)


async def test_a_face_is_told_to_the_table_and_stays_with_the_account(people):
    ana, beto = await people(2)
    await sit([ana, beto])
    await ana.api.choose_face("afro", 4)
    await beto.expect("face", player=ana.player, face={"look": "afro", "skin": 4})
    await register(ana, "Ana")
    assert await beto.api.faces(ana.player, beto.player) == {ana.player: AFRO}
    assert (await ana.api.my_data()).face == AFRO

    await ana.api.drop_face()
    await beto.expect("face", player=ana.player, face=None)
    assert await beto.api.faces(ana.player) == {}


async def test_the_banned_and_the_deleted_have_no_face(connect, store):
    banned, deleted, viewer = [await connect() for _ in range(3)]
    for player in (banned, deleted):
        await player.api.choose_face("cap", 1)
    await store.call("HSET", f"person:{banned.player}", "banned", 1)
    await deleted.api.delete_me()
    assert await viewer.api.faces(banned.player, deleted.player) == {}


@pytest.mark.parametrize(("look", "skin"), [("<svg>", 1), ("cap", 0), ("cap", 6)])
async def test_only_the_faces_on_offer_can_be_chosen(connect, look, skin):
    with refused("bad_message"):
        await (await connect()).api.choose_face(look, skin)


async def test_fifty_faces_are_looked_up_at_once_and_no_more(connect):
    ana = await connect()
    await ana.api.choose_face("afro", 4)
    assert await ana.api.faces(*[ana.player] * 50) == {ana.player: AFRO}
    with refused("bad_message"):
        await ana.api.faces(*[ana.player] * 51)


async def test_a_face_cannot_change_until_a_ranked_match_is_over(people):
    players = await ranked_table(people)
    mover = await next_to_move(players)
    for change in (mover.api.choose_face("afro", 4), mover.api.drop_face()):
        with refused("quiet"):
            await change
    assert await mover.api.faces(mover.player) == {}
    await play_out(players)
    await mover.api.choose_face("afro", 4)
