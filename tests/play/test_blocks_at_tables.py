"""A block holds on every way to a seat, with the players spread over two nodes."""

import asyncio

import pytest

from tests.harness.tables import ONE_HAND, level, outcomes, play_out, refused, sit


def ways_in(player, table):
    return [
        player.join_table(table.invite),
        player.join_table(table.invite, 3),
        player.send("table.join_open", table=table.table),
        player.send("table.request_seat", invite=table.invite, seat=3),
        player.join_waitlist(table.invite),
    ]


@pytest.mark.parametrize(("blocker", "told"), [(0, "table_full"), (1, "not_allowed")])
async def test_neither_of_the_two_gets_in_by_any_way_and_only_the_blocker_is_told_why(
    people, blocker, told
):
    host, *two = await people(3)
    table = await sit([host, two[0]], ONE_HAND, public=True)
    await two[blocker].api.block(two[1 - blocker].player)
    assert set(await outcomes(ways_in(two[1], table))) == {told}
    await host.start()
    with refused(told):
        await two[1].send("table.request_seat", invite=table.invite, seat=3)
    await two[0].leave()
    await two[1].send("table.request_seat", invite=table.invite, seat=3)
    await host.at_table("table.answer", player=two[1].player, accept=True)
    assert (await two[1].seated()).you == 3


async def test_a_host_cannot_let_in_someone_who_was_blocked_after_asking(people):
    host, seated, late = await people(3)
    table = await sit([host, seated], clock=False)
    await host.start()
    await late.send("table.request_seat", invite=table.invite, seat=3)
    await seated.api.block(late.player)
    await host.at_table("table.answer", player=late.player, accept=True)
    await late.expect("seat_refused", reason="lapsed")
    assert (host.table.seats[3].player, host.table.latecomers) == (None, ())


@pytest.mark.parametrize("blocked_by", ["a winner", "the one in front"])
async def test_the_line_seats_nobody_beside_a_block_and_holds_nobody_else_up(people, blocked_by):
    *seated, eva, fran, gil = await people(7)
    table = await sit(seated, ONE_HAND)
    await seated[0].at_table("table.configure", winner_stays=True)
    await seated[0].start()
    for player in (eva, fran, gil):
        await player.join_waitlist(table.invite)
    await play_out(seated)
    await level(seated)
    winners = [player for player in seated if player.table.you % 2 == player.table.result.winner]
    await (winners[0] if blocked_by == "a winner" else eva).api.block(fran.player)
    await asyncio.gather(*(winner.rematch() for winner in winners))
    await gil.until(lambda: gil.table.you is not None)
    assert {seat.player for seat in gil.table.seats} == {p.player for p in (*winners, eva, gil)}
