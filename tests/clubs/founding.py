"""Setting a club's scene."""

from dobleseis.infra.events import EVENTS_KEY
from tests.harness.tables import ONE_HAND, level, play_out, register
from tests.harness.waiting import until


async def found(owner, members=(), **settings):
    """The id of a new open club with these members. Its owner is given an account."""
    await register(owner, f"Owner {owner.player[:6]}")
    club = (await owner.api.create_club("La Esquina", **{"rules": ONE_HAND} | settings)).id
    for member in members:
        await member.api.club(club).join()
    return club


async def roles(viewer, club):
    return {member.player: member.role for member in (await viewer.api.club(club).read()).roster}


async def play_at_club(club, players):
    """A whole match at a new table of the club, which all then leave. Returns how it ended."""
    table = await players[0].create_club_table(club)
    for seat, player in enumerate(players[1:], 1):
        await player.join_table(table.invite, seat)
    await level(players)
    await players[0].start()
    await play_out(players)
    match = players[0].table.match
    for player in players:
        await player.leave()
    return await players[0].api.record(match)


async def evening(club, entrants, **settings):
    """A round robin with real tiles, its first round started."""
    chosen = {"name": "Jueves", "format": "round_robin", "venue": "in_person"} | settings
    tournament = await club.create_tournament(**chosen)
    await tournament.enter_list(entrants)
    await tournament.next_round()
    return tournament


async def win(tournament, names, score, round=1, **fields):
    """Gives the first match of a round to the pair with these names."""
    state = await tournament.read()
    winner = next(each.entrant for each in state.entrants if each.names == names)
    first = state.rounds[round - 1].tables[0].sides[0] == (winner,)
    await tournament.set_result(round, 1, score=score if first else score[::-1], **fields)


async def season_becomes(club, wanted, by="players"):
    async def matches():
        return {row.names: row.wins for row in (await club.season_table(1, by)).rows} == wanted

    await until(matches)


async def events_handled(store):
    async def none_waiting():
        return not await store.call("EXISTS", EVENTS_KEY)

    await until(none_waiting)
