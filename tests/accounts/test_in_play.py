"""Accounts and results as they meet sockets and tables."""

import asyncio

import pytest

from dobleseis.client import Refused
from dobleseis.features.moderation.sanctions import Sanctions
from tests.history.ending import PASSWORD, four_accounts, new_account


@pytest.fixture
async def ranked(connect, store):
    """Four accounts at a ranked table, by seat."""
    players = [await connect(token=each.token) for each in await four_accounts(store)]
    for player in players:
        await player.join_queue("clasificatoria", "duplas")
    for player in players:
        await player.seated()
    return sorted(players, key=lambda player: player.table.you)


async def totals_of(player):
    return (await player.api.profile(player.player)).modes["duplas"]


async def test_a_socket_outlives_registering_but_not_signing_out(start_node, connect):
    here, there = await start_node(), await start_node()
    ana = await connect("Ana", node=there, reconnect=False)
    await ana.api.register("Ana", PASSWORD)
    await ana.join_queue("clasificatoria", "duplas")
    tab = await connect(token=ana.token, node=here, reconnect=False)
    await tab.api.sign_out()
    await ana.expect("signed_out", reason="signed_out")


async def test_a_ban_closes_the_socket_and_bars_the_next(connect, store):
    account = await new_account(store, "Ana")
    ana = await connect(token=account.token, reconnect=False)
    await Sanctions(store).set_banned(ana.player, True)
    await ana.expect("signed_out", reason="banned")
    with pytest.raises(Refused, match="banned"):
        await connect(token=account.token)


async def test_a_ranked_match_is_stored_as_its_players_were_told(ranked):
    table, *_ = await asyncio.gather(*(player.play_out() for player in ranked))
    for player, change in zip(ranked, table.ratings, strict=True):
        totals, won = await totals_of(player), change.seat % 2 == table.result.winner
        assert (totals.played, totals.wins, totals.losses) == (1, won, not won)
        assert totals.rating == change.after == (1537 if won else 1463)
    record = await ranked[0].api.record(table.match)
    assert record.result == table.result
    assert [each.player for each in record.players] == [player.player for player in ranked]


async def test_a_ranked_leaver_waits_at_once_and_loses_when_the_match_ends(ranked):
    leaver, *others = ranked
    await leaver.leave()
    until = (await leaver.api.me()).cooldown_until
    with pytest.raises(Refused) as refused:
        await leaver.join_queue("clasificatoria", "duplas")
    assert (refused.value.code, refused.value.details["until"]) == ("cooldown", until)
    await asyncio.gather(*(player.play_out() for player in others))
    totals = await totals_of(leaver)
    assert (totals.losses, totals.rating) == (1, 1463)
    assert (await totals_of(ranked[2])).rating >= 1500
    assert (await leaver.api.me()).cooldown_until == until


async def test_deleting_during_a_match_lets_it_end_with_that_seat_unnamed(ranked):
    gone, *others = ranked
    await gone.api.delete_me(PASSWORD)
    table, *_ = await asyncio.gather(*(player.play_out() for player in others))
    record = await others[0].api.record(table.match)
    assert [each.name for each in record.players] == ["", *(player.name for player in others)]
