"""A sanction that is sent again, because its answer was lost, is still one sanction."""

import asyncio

import pytest

from tests.moderation.scenes import HOUR_MS, moderator_on


@pytest.mark.parametrize(
    ("kind", "terms"),
    [("mute", {"duration_ms": HOUR_MS}), ("rename", {}), ("rename", {"name": "Otro"}), ("ban", {})],
)
async def test_a_sanction_sent_again_is_answered_and_logged_once(node, connect, kind, terms):
    ana, beto, marta = await connect(), await connect(), (await moderator_on(node)).moderation
    report = await ana.api.report("abuse", player=beto.player)
    first, again = [
        await marta.sanction(kind, "abuse", player=beto.player, reports=[report], **terms)
        for _ in range(2)
    ]
    assert again == first
    assert [action.kind for action in (await marta.log()).actions] == [kind, "promote"]


async def test_two_at_once_are_one_and_a_new_report_is_still_closed(node, connect):
    ana, beto, marta = await connect(), await connect(), (await moderator_on(node)).moderation
    both = await asyncio.gather(
        *(marta.sanction("warn", "abuse", player=beto.player) for _ in "12")
    )
    assert both[0] == both[1]
    report = await ana.api.report("abuse", player=beto.player)
    await marta.sanction("warn", "abuse", player=beto.player, reports=[report])
    assert (await marta.reports()).reports == ()
    assert len(await beto.api.sanctions()) == 1


async def test_other_terms_or_an_undo_make_a_new_sanction(node, connect):
    beto, marta = await connect(), (await moderator_on(node)).moderation
    first = await marta.sanction("mute", "abuse", player=beto.player)
    shorter = await marta.sanction("mute", "abuse", player=beto.player, duration_ms=HOUR_MS)
    await marta.undo(first.action)
    anew = await marta.sanction("mute", "abuse", player=beto.player)
    assert len({first.action, shorter.action, anew.action}) == 3
