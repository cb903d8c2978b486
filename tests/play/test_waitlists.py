"""Winner stays over the socket, with the players spread over two nodes."""

import asyncio

from tests.harness.tables import ONE_HAND, level, outcomes, party, play_out, refused, sit
from tests.harness.waiting import until


async def played(seated, waiting, **settings):
    """Plays a match with people waiting. Returns its winners and its losers."""
    table = await sit(seated, ONE_HAND)
    await seated[0].at_table("table.configure", winner_stays=True, **settings)
    await seated[0].start()
    for player in waiting:
        await player.join_waitlist(table.invite)
    await play_out(seated)
    await level([*seated, *waiting])
    winner = seated[0].table.result.winner
    winners = [player for player in seated if player.table.you % 2 == winner]
    return winners, [player for player in seated if player not in winners]


async def test_the_next_pair_sits_and_the_losers_watch_even_a_closed_table(people, connect):
    *seated, eva, fran = await people(6)
    winners, losers = await played(seated, [eva, fran], spectators=False)
    assert set(eva.table.next_seats) == {player.player for player in (*winners, eva, fran)}
    await asyncio.gather(*(winner.rematch() for winner in winners))

    for loser in losers:
        await loser.until(lambda loser=loser: loser.table.you is None)
        assert (loser.table.tiles, loser.table.invite, loser.sent("left")) == ((), None, [])
    for newcomer in (eva, fran):
        await newcomer.until(lambda newcomer=newcomer: newcomer.table.you is not None)
    by_id = sorted(losers, key=lambda loser: loser.player)
    await eva.expect("presence", watchers=[{"player": p.player, "name": p.name} for p in by_id])
    await play_out([*winners, eva, fran])
    await level([eva, *losers])
    assert sum(pair.wins for pair in losers[0].table.pairs) == 2

    reloaded = await connect(token=losers[0].token)
    assert len((await reloaded.watch(eva.table.table)).waitlist) == 2
    await reloaded.leave_waitlist()
    await losers[0].expect("left", reason="closed_to_spectators")


async def test_a_party_sits_together(people):
    *seated, eva, solo, fran = await people(7)
    await party(eva, fran)
    winners, _ = await played(seated, [eva, fran, solo])
    assert [w.partner for w in solo.table.waitlist] == [fran.player, eva.player, None]
    await eva.pair_up(None)
    assert eva.table.waitlist[0].partner is None
    await eva.pair_up(fran.player)
    assert {eva.player, fran.player, winners[0].player} < set(eva.table.next_seats)


async def test_nobody_offline_deleted_or_elsewhere_is_given_a_seat(people, store):
    *seated, offline, deleted, elsewhere, eva, fran = await people(9)
    winners, _ = await played(seated, [offline, deleted, elsewhere, eva, fran])
    await offline.close()
    await deleted.api.delete_me()
    await elsewhere.create_table(ONE_HAND)

    async def is_offline():
        return not await store.call("EXISTS", f"online:{offline.player}")

    await until(is_offline)
    await asyncio.gather(*(winner.rematch() for winner in winners))
    await fran.until(lambda: fran.table.you is not None)
    assert eva.player in {seat.player for seat in fran.table.seats}
    first, *losers = fran.table.waitlist
    assert (first.player, first.away, len(losers)) == (offline.player, True, 2)


async def test_someone_who_leaves_for_a_queue_as_their_turn_comes_is_in_one_place(people):
    *seated, eva = await people(5)
    winners, losers = await played(seated, [eva])
    for player in (winners[0], *losers):
        await player.rematch()
    queued, _ = await outcomes([eva.join_queue("rapida", "duplas"), winners[1].rematch()])
    table = await winners[1].seated()
    assert (eva.player in {seat.player for seat in table.seats}) == (queued == "busy")
    assert all(seat.player for seat in table.seats)


async def test_joining_needs_the_code_a_free_player_and_the_hosts_leave(people):
    host, eva, busy = await people(3)
    invite = (await sit([host], ONE_HAND)).invite
    await host.start()
    await busy.create_table(ONE_HAND)
    with refused("busy"):
        await busy.join_waitlist(invite)
    with refused("not_found"):
        await eva.join_waitlist("222222")
    await eva.join_waitlist(invite)
    await host.at_table("table.remove_spectator", player=eva.player)
    assert host.table.waitlist == ()
    with refused("not_allowed"):
        await eva.join_waitlist(invite)
    await host.at_table("table.configure", spectators=False)
    await busy.leave()
    with refused("closed_to_spectators"):
        await busy.join_waitlist(invite)


async def test_a_welcome_names_the_one_line_in_which_the_player_waits(people, connect):
    *hosts, eva = await people(3)
    for host in hosts:
        await sit([host], clock=False)
        await host.start()
        await eva.join_waitlist(host.table.invite)
    await hosts[0].until(lambda: hosts[0].events("table_changed")[-2]["waitlist"])
    assert not hosts[0].table.waitlist
    (welcome,) = (await connect(token=eva.token)).sent("welcome")
    assert welcome["waiting_at"] == hosts[1].table.table
    await eva.expect("waitlisted", waiting_at=hosts[1].table.table)
    await eva.leave_waitlist()
    await eva.expect("waitlisted", waiting_at=None)
    assert (await connect(token=eva.token)).sent("welcome")[0]["waiting_at"] is None


async def test_a_deleted_player_leaves_the_line_during_a_match(people):
    host, eva = await people(2)
    await sit([host], clock=False)
    await host.start()
    await eva.join_waitlist(host.table.invite)
    await host.until(lambda: host.table.waitlist)
    await eva.api.delete_me()
    await host.until(lambda: not host.table.waitlist)


async def test_the_line_takes_over_when_the_last_player_moves_to_another_table(people):
    *seated, eva, fran = await people(6)
    await played(seated, [eva, fran])
    for player in seated:
        await player.create_table(ONE_HAND)
    await fran.until(lambda: fran.table.you is not None)
    assert (fran.table.status, len(fran.table.pairs)) == ("waiting", 2)
    await eva.start()
