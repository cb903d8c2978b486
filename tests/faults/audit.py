"""Holds what the players saw against what the nodes serve once the faults are over."""

from collections import Counter, defaultdict

import aiohttp
from sqlalchemy import select

from dobleseis.engine.rules.record import Record
from dobleseis.engine.rules.referee import referee
from dobleseis.features.history import schema
from dobleseis.infra.sql.urls import database_for
from dobleseis.settings import Settings
from tests.faults.line import Line
from tests.harness.waiting import until


async def audit(rig, crowd, evening=None):
    """Adds to the ledger's problems, and returns what was counted."""
    ledger, url = crowd.ledger, rig.nodes[0].url
    async with aiohttp.ClientSession(url, raise_for_status=True) as http:
        records = {
            match: Record.model_validate(await _get(http, f"/api/matches/{match}"))
            for match in stored_matches(rig)
        }
        counts = check_moves(ledger, records)
        if evening:
            counts |= await evening.audit(records)
        await _check_lobby(ledger, http, rig)
    counts["drop_ins"] = sum(bool(record.seating) for record in records.values())
    counts["rated"] = sum(_is_rated(ledger, *each) for each in records.items())
    counts["unrated"] = sum(True in told for told in ledger.unrated.values())
    for match in (match for match, told in ledger.unrated.items() if len(told) > 1):
        ledger.problems.append(f"{match} was said to be both rated and unrated")
    for number, player in enumerate(crowd.players):
        url = rig.nodes[number % len(rig.nodes)].url
        async with aiohttp.ClientSession(url, raise_for_status=True) as http:
            await _check_results(ledger, http, player, records)
        await _check_free(ledger, url, player)
    for node in rig.nodes:
        if "Traceback" in node.output or '\n      File "' in node.output:
            ledger.problems.append(f"{node.log} holds an exception")
        if any(player.token in node.output for player in crowd.players):
            ledger.problems.append(f"{node.log} holds a token")
    return counts


def stored_matches(rig):
    """The journal is read first, as a node reads it."""
    keys = rig.client.scan_iter("journal:entry:match:*", 1000)
    found = {key.decode().rpartition(":")[2] for key in keys if rig.client.hexists(key, "blob")}
    database = database_for(Settings(database_url=rig.database_url))
    with database.transaction(write=False) as sql:
        recorded = select(schema.records.c.match).where(schema.records.c.blob.is_not(None))
        found |= set(sql.scalars(recorded))
    database.close()
    return found


def check_moves(ledger, records):
    for match, record in records.items():
        if referee(record).result() != record.result or not record.result.finished:
            ledger.problems.append(f"the record of {match} does not replay to its result")
    for match, seen in ledger.moves.items():
        if match not in records:
            ledger.problems.append(f"{match} never finished")
            continue
        moves = [move for hand in records[match].hands for move in hand.moves]
        if lost := seen - set(enumerate(moves, 1)):
            ledger.problems.append(f"{min(lost)} was seen but is not in the record of {match}")
        # With the right number of moves, each seen at its place, none is there twice.
        ending = (len(moves), tuple(records[match].result.score))
        if others := ledger.endings[match] - {ending}:
            ledger.problems.append(f"{match} was seen to end {others} but is stored as {ending}")
    return {
        "matches": len(records),
        "moves_seen": sum(map(len, ledger.moves.values())),
        "sockets_changed": ledger.sockets_changed,
    }


async def _check_results(ledger, http, player, records):
    wanted, played = defaultdict(Counter), []
    for match, record in records.items():
        for seat, sitter in enumerate(record.players):
            if sitter.player != player.id:
                continue
            played.append(match)
            if record.queue and _played_half(record, player.id):
                won, totals = record.result.winner == seat % 2, wanted[record.rules.mode]
                totals.update(played=1, wins=won * (1 + record.result.lisa), losses=int(not won))
                totals["rated"] += _is_rated(ledger, match, record)
    history = await _all_pages(http, f"/api/players/{player.id}/matches", "matches", player.token)
    if sorted(entry["match"] for entry in history) != sorted(played):
        ledger.problems.append(f"{player.id} played {len(played)}, with {len(history)} in history")
    for mode, totals in (await _get(http, f"/api/players/{player.id}"))["modes"].items():
        leaders = await _all_pages(http, f"/api/leaderboards/{mode}", "leaders")
        totals["rated"] = sum(each["games"] for each in leaders if each["player"] == player.id)
        for name in ("played", "wins", "losses", "rated"):
            if totals[name] != wanted[mode][name]:
                ledger.problems.append(f"{player.id} has {totals} in {mode}, not {wanted[mode]}")


def _is_rated(ledger, match, record):
    """Every ranked match is, unless its players were told otherwise."""
    return record.queue == "clasificatoria" and True not in ledger.unrated[match]


def _played_half(record, player):
    """Nobody in the crowd leaves a match, so they play from when they sit until its end."""
    first = next((held.hand for held in record.seating if held.player == player), 1)
    return 2 * (len(record.hands) - first + 1) >= len(record.hands)


async def _check_lobby(ledger, http, rig):
    """Everyone has finished and gone, so the lobby must empty and nothing may stay on offer."""

    async def leftovers():
        lobby = await _get(http, "/api/lobby")
        patterns = ("vacancies*", "playing:*", "offer*", "search:*")
        keys = [key for pattern in patterns for key in rig.client.scan_iter(pattern, 1000)]
        return [*keys, *(f"{lobby[n]} {n}" for n in ("online", "playing", "searching") if lobby[n])]

    async def is_empty():
        return not await leftovers()

    try:
        await until(is_empty)
    except TimeoutError:
        ledger.problems.append(f"with everyone gone there is still {await leftovers()}")


async def _check_free(ledger, url, player):
    line = await (await Line.open(url)).hello(token=player.token)
    await line.send("table.create", rules={"mode": "duplas"})
    while (frame := await line.receive())["type"] not in ("snapshot", "error"):
        pass
    if frame["type"] == "error":
        ledger.problems.append(f"{player} cannot sit: {frame}")
    line.drop()


async def _get(http, path, token=None):
    async with http.get(path, headers=token and {"Authorization": f"Bearer {token}"}) as response:
        return await response.json()


async def _all_pages(http, path, field, token=None):
    items, page, pages = [], 0, 1
    while page < pages:
        page += 1
        body = await _get(http, f"{path}?page={page}", token)
        items, pages = items + body[field], body["pages"]
    return items
