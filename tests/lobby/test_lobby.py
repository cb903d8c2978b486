"""The lobby's counts and its open tables, with the players spread over two nodes."""

from dobleseis.client import Api
from dobleseis.features.matchmaking.lobby.storage import MOST_SHOWN
from tests.harness.tables import DOMINICANO, ONE_HAND, outcomes, refused
from tests.harness.waiting import until


async def counts(api, *wanted):
    async def reached():
        lobby = await api.lobby()
        return (lobby.online, lobby.playing, lobby.searching) == wanted and lobby

    return await until(reached)


async def listed(player):
    return [table.table for table in (await player.api.lobby()).tables]


async def test_the_lobby_counts_connected_people_by_game_and_needs_no_token(people, connect):
    anyone = Api(people.nodes[1].url)
    assert (await counts(anyone, 0, 0, 0)).tables == ()
    ana, beto, _ = await people(3)
    tab = await connect(token=ana.token, node=people.nodes[1])
    await ana.create_table(ONE_HAND)
    await beto.join_queue("rapida", "dominicano")
    await counts(anyone, 3, 0, 1)
    await ana.start()

    modes = (await counts(anyone, 3, 1, 1)).modes
    assert (modes["duplas"].playing, modes["dominicano"].queues) == (1, {"rapida": 1})
    await ana.close()
    await tab.close()
    await counts(anyone, 2, 0, 1)
    back = await connect(token=ana.token)
    await counts(anyone, 3, 1, 1)
    await back.play_out()
    await counts(anyone, 3, 0, 1)


async def test_a_table_is_listed_while_its_host_says_so_and_a_seat_is_free(people):
    host, *guests = await people(4)
    table = await host.create_table(DOMINICANO | {"goal": 100})
    assert await listed(guests[0]) == []
    with refused("not_found"):
        await guests[0].join_open_table(table.table)
    await host.at_table("table.configure", public=True)
    await host.at_table("table.reserve", seat=2)

    (shown,) = (await guests[0].api.lobby()).tables
    assert (shown.host.name, shown.rules.goal, shown.people, shown.free) == (host.name, 100, 1, 2)
    results = await outcomes([guest.join_open_table(table.table) for guest in guests])
    assert sorted(results) == ["ok", "ok", "table_full"]
    assert await listed(host) == []
    await guests[results.index("ok")].leave()
    assert await listed(host) == [table.table]
    await host.start()
    assert await listed(host) == []


async def test_a_table_is_not_open_to_the_removed_or_the_blocked(people):
    host, guest, removed, blocked = await people(4)
    table = await host.create_table(DOMINICANO, public=True)
    await guest.join_open_table(table.table)
    await host.at_table("table.kick", seat=(await removed.join_open_table(table.table)).you)
    await guest.api.block(blocked.player)

    assert (await listed(removed), await listed(blocked)) == ([], [])
    with refused("not_allowed"):
        await removed.join_open_table(table.table)
    with refused("table_full"):
        await blocked.join_open_table(table.table)
    await guest.leave()
    assert await listed(blocked) == [table.table]


async def test_the_newest_tables_whose_hosts_are_here_are_shown(people):
    *hosts, gone = await people(MOST_SHOWN + 2)
    tables = [(await host.create_table(DOMINICANO, public=True)).table for host in (*hosts, gone)]
    await gone.close()
    await counts(hosts[0].api, len(hosts), 0, 0)
    shown = await listed(hosts[0])
    assert len(shown) == MOST_SHOWN
    assert set(shown) < set(tables[:-1])
