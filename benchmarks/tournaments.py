"""What a large tournament costs a node and its Redis, and whether Swiss pairing avoids rematches.

    python -m benchmarks.tournaments

Costs are CPU time for one request, with whatever follows from it. It exits with 1 if a target is
missed.
"""

import argparse
import asyncio
import secrets
import sys
import time
from collections.abc import Awaitable, Callable
from contextlib import AsyncExitStack
from random import Random
from statistics import median

from aiohttp import ClientSession, TCPConnector
from msgspec.structs import replace
from pydantic_core import from_json, to_json

from benchmarks.pairing import no_blocks, nobody, repeats, score_at_random
from dobleseis.bench.failure import BenchFailure
from dobleseis.bench.load import until
from dobleseis.bench.rig import Rig, rigged
from dobleseis.bench.wire import HOST, Wire
from dobleseis.cli.bench_run import run_to_the_end
from dobleseis.client import Api, Client
from dobleseis.features.tournaments.followers import SHORTEST_QUIET_S
from dobleseis.features.tournaments.model import entry, rounds, settings, staff, views
from dobleseis.features.tournaments.model.course import Course
from dobleseis.features.tournaments.model.edit import Edit
from dobleseis.features.tournaments.model.pairing import Draw
from dobleseis.features.tournaments.model.plans import Problem
from dobleseis.features.tournaments.model.state import State, write_state
from dobleseis.features.tournaments.pairer import Pairer
from dobleseis.features.tournaments.requests import DAY_MS, NewTournament
from dobleseis.features.tournaments.storage import Saving, TournamentStore
from dobleseis.identity import Person, PlayerId
from dobleseis.infra.events import EVENTS_KEY

PAD_MS, RESULT_MS, LIST_RATIO = 50, 15, 1.5
EVENINGS = 20
PARTS = ("rematches", "round", "lists")


async def solve_here(problem: Problem) -> Draw:
    return problem.solve(problem.history)


async def swiss(organiser: Person, pairs: int, count: int, random: Random, ended: bool) -> State:
    """Played with random scores, to its end or to the start of its last round."""
    now, pairer = time.time_ns() // 10**6, Pairer(solve_here, no_blocks, nobody)
    body = NewTournament(name="Abierto", venue="in_person", rounds=count)
    state = staff.new_tournament(organiser, settings.new_settings(body, now), None, now, random)
    edit = Edit(state, now, random, organiser.player)
    entry.add_names(edit, [[f"Ana María {n}", f"Beto Díaz {n}"] for n in range(pairs)], True)
    while not state.finished_at:
        await pairer.pair(edit)
        rounds.start(edit)
        if ended or len(state.rounds) < count:
            score_at_random(edit)
        await pairer.conclude(edit)
        if state.tables_in_play():
            break
    return state


async def plant(rig: Rig, state: State) -> None:
    """Saves it as a node would have, which spares thousands of requests."""
    state.version += 1
    saving = Saving(
        state=state,
        encoded=write_state(state),
        summary=views.summary(Course(state)),
        previous="",
        stamp="planted",
        joined=state.players,
        gone=set(),
        due=state.changed_at + DAY_MS,
        seating=False,
        finished=bool(state.finished_at),
    )
    if not await TournamentStore(rig.store).save(saving):
        raise BenchFailure("a tournament could not be saved")


async def cost_ms(rig: Rig, times: int, request: Callable[[int], Awaitable[object]]) -> float:
    """The mean of `times`, after one that is not counted."""
    await request(0)
    before = sum(each.cpu_s() for each in (*rig.nodes, rig.redis))
    for number in range(1, times + 1):
        await request(number)
    return (sum(each.cpu_s() for each in (*rig.nodes, rig.redis)) - before) * 1000 / times


class Follower:
    def __init__(self, tournament: str) -> None:
        self.frames = self.patches = self.bytes = 0
        self.wire = Wire(self._receive, self._fail)
        self._follow = {"type": "tournament.follow", "tournament": tournament, "patches": True}

    async def connect(self, port: int) -> None:
        await self.wire.open(port, "/ws")
        self.wire.send(to_json({"type": "hello"}))
        await until(lambda: self.frames, "the tournament's version")

    def _receive(self, frame: bytes) -> None:
        fields = from_json(frame)
        if fields["type"] == "welcome":
            self.wire.send(to_json(self._follow))
        elif fields["type"] == "tournament_changed":
            self.frames, self.bytes = self.frames + 1, len(frame)
            self.patches += bool(fields["patch"])

    def _fail(self, reason: str) -> None:
        print(f"a follower: {reason}", file=sys.stderr)


async def new_account(rig: Rig, name: str) -> tuple[Person, dict[str, str]]:
    async with Client(f"http://{HOST}:{rig.ports[0]}") as guest:
        made = await guest.api.register(name, secrets.token_hex(16))
    return Person(made.player, name, True), {"Authorization": f"Bearer {made.token}"}


async def live_round(rig: Rig, http: ClientSession, pairs: int, followers: int) -> bool:
    organiser, signed = await new_account(rig, f"Olga{pairs}")
    state = await swiss(organiser, pairs, 9, Random(pairs), ended=False)
    await plant(rig, state)
    path, random = f"/api/tournaments/{state.id}", Random(2)

    def result(round_: int) -> Callable[[int], Awaitable[None]]:
        async def put(number: int) -> None:
            body = {"score": random.sample([random.randrange(200), 200 + number], 2)}
            url = f"{path}/rounds/{round_}/tables/{number + 2}"
            async with http.put(url, json=body, headers=signed) as response:
                await response.read()

        return put

    times = min(40, pairs // 2 - 3)
    entered, corrected = [await cost_ms(rig, times, result(round_)) for round_ in (9, 3)]
    async with AsyncExitStack() as stack:
        crowd = [Follower(state.id) for _ in range(followers)]
        for follower in crowd:
            stack.callback(follower.wire.close)
            await follower.connect(rig.ports[0])
        api = Api(f"http://{HOST}:{rig.ports[0]}", signed["Authorization"].split()[1])
        link = (await api.tournament(state.id).pad_links()).pads[0].pad
        sheet = (await api.score_pad(link)).sheet or ""

        async def write(number: int) -> None:
            hand: dict[str, str | int] = {"kind": "hand", "side": 0, "points": 9}
            entries = [hand] * (number + 1)
            await api.write_score_pad(link, sheet, number, entries, False)
            await until(lambda: all(each.patches > number for each in crowd), "every patch")
            await asyncio.sleep(SHORTEST_QUIET_S)

        pad = await cost_ms(rig, 20, write)
    print(
        f"{pairs} pairs in round 9, stored in {len(write_state(state)) // 1024} KB:"
        f" entering a result {entered:.1f} ms, correcting one {corrected:.1f} ms;"
        f" a pad's entry with {followers} following {pad:.1f} ms, in {crowd[0].bytes} bytes each"
    )
    return max(entered, corrected) <= RESULT_MS and pad <= PAD_MS


async def lists(rig: Rig, http: ClientSession, sizes: tuple[int, int]) -> bool:
    """An organiser's and a club's lists of 20 finished evenings, from Redis and then from SQL."""
    asked: dict[str, list[tuple[str, dict[str, str]]]] = {"an organiser's": [], "a club's": []}
    planted = []
    for pairs in sizes:
        organiser, signed = await new_account(rig, f"Lista{pairs}")
        async with http.post("/api/clubs", json={"name": f"Club {pairs}"}, headers=signed) as made:
            club = (await made.json())["club"]
        evening = await swiss(organiser, pairs, 5, Random(pairs), ended=True)
        for member in evening.people[1:]:
            member.roster = secrets.token_hex(12)
        for _ in range(EVENINGS):
            planted.append(replace(evening, id=secrets.token_hex(12), club=club))
            await plant(rig, planted[-1])
            while await rig.store.call("EXISTS", EVENTS_KEY):
                await asyncio.sleep(0.05)
        asked["an organiser's"].append(("/api/me/tournaments", signed))
        asked["a club's"].append((f"/api/clubs/{club}/tournaments", signed))

    async def listing(path: str, signed: dict[str, str]) -> float:
        async def get(_: int) -> None:
            async with http.get(path, headers=signed) as response:
                if len((await response.json())["tournaments"]) != EVENINGS:
                    raise BenchFailure(f"{path} lacks some tournaments")

        return await cost_ms(rig, 40, get)

    ratios: list[float] = []
    for source in ("Redis", "SQL"):
        for whose, both in asked.items():
            trials = [[await listing(*each) for each in both] for _ in range(3)]
            small, large = (median(each) for each in zip(*trials, strict=True))
            ratios.append(large / small)
            print(
                f"{whose} list, from {source}: {large:.1f} ms with {sizes[1]} pairs an evening,"
                f" {small:.1f} ms with {sizes[0]}: {ratios[-1]:.2f} times"
            )
        for state in planted:
            await TournamentStore(rig.store).remove(state, "planted")
    return max(ratios) <= LIST_RATIO


async def rematches(events: int) -> bool:
    """Each has 5 to 12 pairs, and plays between half and all of the rounds that they could."""
    random, organiser = Random(1), Person(PlayerId("0"), "Olga", True)
    spoiled, began = 0, time.process_time()
    for _ in range(events):
        pairs = random.randint(5, 12)
        most = pairs - 1 + pairs % 2
        state = await swiss(organiser, pairs, random.randint(most // 2 + 1, most), random, True)
        spoiled += repeats(state)[0] > 0
    each_ms = (time.process_time() - began) * 1000 / events
    print(f"Swiss events with a rematch: {spoiled} of {events:,}, in {each_ms:.0f} ms each")
    return not spoiled


async def measure(options: argparse.Namespace) -> None:
    parts = options.parts or PARTS
    met = [await rematches(options.events)] if "rematches" in parts else []
    async with rigged("everysec") as rig:
        address, connector = f"http://{HOST}:{rig.ports[0]}", TCPConnector(limit=0)
        async with ClientSession(address, connector=connector, raise_for_status=True) as http:
            for pairs in (options.pairs // 10, options.pairs) if "round" in parts else ():
                met.append(await live_round(rig, http, pairs, pairs))
            if "lists" in parts:
                met.append(await lists(rig, http, (25, options.pairs)))
    if not all(met):
        sys.exit("a target was missed")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--pairs", type=int, default=512, help="and as many followers")
    parser.add_argument("--events", type=int, default=1000, help="random Swiss events")
    parser.add_argument("parts", nargs="*", help=f"any of {', '.join(PARTS)}; all by default")
    run_to_the_end(measure(parser.parse_args()))


if __name__ == "__main__":
    main()
