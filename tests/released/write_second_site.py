"""Has the second release itself write stores/site-2.*: a data directory, its backup, its answers.

.venv/bin/python -m tests.released.write_second_site
"""

import asyncio
import json
import os
import tempfile
import time
from pathlib import Path

import aiohttp

from tests.faults.table import greeted, table_of
from tests.harness.serve_process import ServeProcess, dobleseis
from tests.released.release import SECOND_RELEASE, unpack_release
from tests.released.test_stores import RELEASED, VIEW
from tests.released.write_site import CENTURY_MS, PASSWORD, pack, play

ACCOUNTS = ("Ana", "Beto", "Caro", "Daví", "Eva", "Félix", "Gina", "Hugo", "Marta", "Nico", "Olga")
SHORT = {"mode": "dominicano", "goal": 30}
TYPED = [
    ["Ana", "Beto"],
    ["Caro", "Tío Juan"],
    ["Lola", "Pepe"],
    ["Quique", "Rosa"],
    ["Sara", "Toño"],
    ["Úrsula", "Vico"],
    ["Wanda", "Ximena"],
    ["Yago", "Zoe"],
]
DAY_MS = 86_400_000


class Site:
    def __init__(self, node, data):
        self.node, self.data = node, data
        self.people, self.clubs, self.tournaments, self.pads = {}, {}, {}, {}

    def id(self, name):
        return self.people[name]["player"]

    def token(self, name):
        return self.people[name]["token"]

    async def call(self, who, method, path, **body):
        headers = who and {"Authorization": f"Bearer {self.token(who)}"}
        url = self.node.url + path
        async with aiohttp.request(method, url, headers=headers, json=body or None) as response:
            assert response.ok, (method, path, await response.text())
            return await response.json() if response.status != 204 else None

    async def sign_up(self):
        for name in (*ACCOUNTS, "Guest"):
            line = await greeted(self.node)
            self.people[name] = {key: line.welcome[key] for key in ("player", "token")}
            line.drop()
            if name in ACCOUNTS:
                login = {"username": name, "password": PASSWORD}
                self.people[name] = await self.call(name, "POST", "/api/accounts", **login)
        dobleseis("account", "promote", "Marta", data_dir=self.data).check_returncode()

    async def befriend(self):
        for one, other in [("Ana", "Beto"), ("Beto", "Ana"), ("Ana", "Eva"), ("Eva", "Ana")]:
            await self.call(one, "PUT", f"/api/me/friends/{self.id(other)}")
        await self.call("Caro", "PUT", f"/api/me/friends/{self.id('Ana')}")
        await self.call("Ana", "PUT", f"/api/me/blocks/{self.id('Nico')}")
        await self.call("Eva", "PUT", "/api/me/visibility", appear_offline=True)

    async def play_matches(self):
        for names, queue, mode in [
            (("Ana", "Beto", "Caro", "Daví"), "clasificatoria", "duplas"),
            (("Ana", "Beto", "Caro", "Daví"), "clasificatoria", "dominicano"),
            (("Beto", "Nico", "Olga", "Eva"), "clasificatoria", "duplas"),
            (("Guest",), "rapida", "duplas"),
        ]:
            await play(self.node, map(self.token, names), queue, mode)

    async def found_clubs(self):
        for name, admission in [("Peña Quisqueya", "open"), ("Los del Patio", "approval")]:
            fields = {"name": name, "admission": admission, "rules": SHORT, "description": "Hola"}
            self.clubs[admission] = (await self.call("Ana", "POST", "/api/clubs", **fields))["club"]
        members = f"/api/clubs/{self.clubs['open']}/members"
        for name in ("Beto", "Caro", "Daví", "Eva", "Olga", "Hugo", "Guest"):
            await self.call(name, "POST", members)
        await self.call("Ana", "PUT", f"{members}/{self.id('Beto')}", role="admin")
        await self.call("Ana", "DELETE", f"{members}/{self.id('Hugo')}")
        await self.call("Gina", "POST", f"/api/clubs/{self.clubs['approval']}/members")

    async def play_at_the_club(self, *names):
        host, *guests = lines = [await greeted(self.node, self.token(name)) for name in names]
        await host.send("club.create_table", club=self.clubs["open"])
        table = await host.expect("snapshot")
        for guest in guests:
            await guest.send("table.join", invite=table["invite"])
            await guest.expect("snapshot")
        await host.send("table.start", table=table["table"])
        await asyncio.gather(*(line.play_out() for line in lines))
        for line in lines:
            await line.send("table.leave", table=table["table"])
            await line.expect("left")
            line.drop()
        return host.view["match"]

    async def put_on(self, name, club=None, **settings):
        route = f"/api/clubs/{self.clubs[club]}/tournaments" if club else "/api/tournaments"
        made = await self.call("Ana", "POST", route, name=name, **settings)
        self.tournaments[name] = made["tournament"]
        return f"/api/tournaments/{made['tournament']}"

    async def in_person(self, name, entrants, rounds_played, club=None, **settings):
        cup = await self.put_on(name, club, venue="in_person", **settings)
        await self.call("Ana", "POST", f"{cup}/entrants/list", entrants=entrants)
        for _ in range(rounds_played):
            started = (await self.call("Ana", "POST", f"{cup}/rounds"))["rounds"][-1]
            for number in range(1, len(started["tables"]) + 1):
                score = [200 + number, 40 * (number - 1)][:: (-1) ** (number + started["number"])]
                table = f"{cup}/rounds/{started['number']}/tables/{number}"
                await self.call("Ana", "PUT", table, score=score)
        return cup

    async def hold_evenings(self):
        cup = await self.in_person("Suizo", TYPED[:7], 3, "open", rounds=3)
        await self.call("Ana", "PUT", f"{cup}/rounds/1/tables/2", score=[150, 204])
        await self.in_person("Copa", TYPED[:4], 2, format="knockout", third_place=True)
        await self.in_person("Grupos", TYPED, 5, format="round_robin", groups=2)
        alone = [[name] for pair in TYPED[:4] for name in pair]
        await self.in_person("Individual", alone, 2, "open", format="individual", rounds=2)

    async def begin_evenings(self):
        cup = await self.in_person("En marcha", TYPED, 1, "open", rounds=3, listed=True)
        await self.call("Ana", "POST", f"{cup}/helpers", username="Beto")
        first, second, *_ = (await self.call("Ana", "POST", f"{cup}/rounds"))["entrants"]
        late = {"entrant": first["entrant"], "points": 20, "reason": "Tarde"}
        await self.call("Beto", "POST", f"{cup}/penalties", **late)
        swap = f"{cup}/entrants/{second['entrant']}/substitute"
        await self.call("Ana", "POST", swap, place=1, name="Tía Flor")
        await self.call("Ana", "POST", f"{cup}/announcements", text="Hay sancocho")
        await self.call("Ana", "PUT", f"{cup}/rounds/2/tables/1", absent=[1])
        for link in (await self.call("Ana", "GET", f"{cup}/pads"))["pads"][1:3]:
            pad = self.pads[link["number"]] = f"/api/pads/{link['pad']}"
            sheet = await self.call(None, "GET", pad)
            final = link["number"] == 3
            hands = [(0, 35), (1, 60), (0, 170)][: 2 + final]
            await self.call(
                None,
                "PUT",
                pad,
                sheet=sheet["sheet"],
                revision=sheet["revision"],
                entries=[{"kind": "hand", "side": side, "points": n} for side, n in hands],
                final=final,
            )
        await self.in_person("Copa a medias", TYPED, 1, format="knockout")
        cup = await self.put_on("Por empezar", starts_at=_now_ms() + 300 * DAY_MS, listed=True)
        await self.call("Caro", "POST", f"{cup}/entrants", seeking=False)

    async def online(self, name, names, club=None):
        """Two rounds. Returns everyone's line once the first is over and the second is dealt."""
        cup = await self.put_on(name, club, rules=SHORT, rounds=2, time_limit_ms=None)
        for one, other in zip(names[::2], names[1::2], strict=True):
            entry = await self.call(one, "POST", f"{cup}/entrants", seeking=False)
            await self.call(other, "POST", f"{cup}/entrants", partner=entry["partner_code"])
        lines = [await greeted(self.node, self.token(each)) for each in names]
        await self._deal(cup, lines, 1)
        await self.play_out(cup, lines)
        await self._deal(cup, lines, 2)
        return cup, lines

    async def _deal(self, cup, lines, number):
        await self.call("Ana", "POST", f"{cup}/rounds")
        for line in lines:
            await line.until(
                lambda view: (
                    (view["fixture"] or {}).get("round") == number and view["status"] == "playing"
                )
            )

    async def play_out(self, cup, lines):
        await asyncio.gather(*(line.play_out() for line in lines))
        while (await self.call(None, "GET", cup))["rounds"][-1]["status"] != "finished":
            await asyncio.sleep(0.05)

    async def moderate(self):
        reports = [
            await self.call(by, "POST", "/api/reports", reason="abuse", text="Grosero", **about)
            for by, about in [
                ("Beto", {"player": self.id("Nico")}),
                ("Eva", {"player": self.id("Hugo")}),
                ("Gina", {"club": self.clubs["approval"]}),
                ("Olga", {"player": self.id("Beto")}),
            ]
        ]
        for name, kind, more in [
            ("Nico", "ban", {"reports": [reports[0]["report"]], "note": "Por insultos"}),
            ("Hugo", "mute", {}),
            ("Gina", "rename", {"name": "Georgina"}),
            ("Félix", "warn", {}),
            ("Daví", "bar", {}),
        ]:
            fields = {"kind": kind, "reason": "abuse", "player": self.id(name), **more}
            action = await self.call("Marta", "POST", "/api/moderation/actions", **fields)
        await self.call("Marta", "POST", f"/api/moderation/actions/{action['action']}/undo")
        await self.call("Olga", "DELETE", "/api/me", password=PASSWORD)
        del self.people["Olga"]

    async def answers(self):
        """Each is a path, who asked, and what they got."""
        asked = [(f"/api/leaderboards/{mode}", None) for mode in ("dominicano", "duplas")]
        asked += [("/api/tournaments", None), *((pad, None) for pad in self.pads.values())]
        lists = ("reports", "reports?status=closed", "log", f"players/{self.id('Nico')}")
        asked += [(f"/api/moderation/{each}", "Marta") for each in lists]
        for name in self.people:
            parts = ("", "/matches", "/partners", "/ratings/duplas")
            asked += [(f"/api/players/{self.id(name)}{part}", None) for part in parts]
            own = ("", "/sanctions", "/friends", "/blocks", "/clubs", "/tournaments")
            asked += [(f"/api/me{part}", name) for part in (own[1:2] if name == "Nico" else own)]
        for club in self.clubs.values():
            asked += [(f"/api/clubs/{club}{part}", "Ana") for part in ("", "/tournaments")]
        for season in (1, 2):
            path = f"/api/clubs/{self.clubs['open']}/seasons/{season}"
            asked += [(f"{path}/{part}", None) for part in ("players", "pairs", "results")]
        for cup in self.tournaments.values():
            asked += [(f"/api/tournaments/{cup}{part}", None) for part in ("", "/log")]
        answers = [[path, who, await self.call(who, "GET", path)] for path, who in asked]
        histories = (body for path, _, body in answers if path.endswith("/matches"))
        for match in sorted({past["match"] for body in histories for past in body["matches"]}):
            path = f"/api/matches/{match}"
            answers.append([path, None, await self.call(None, "GET", path)])
        return answers


def _now_ms():
    return int(time.time() * 1000)


async def populate(site):
    await site.sign_up()
    await site.befriend()
    await site.play_matches()
    await site.found_clubs()
    club = f"/api/clubs/{site.clubs['open']}"
    await site.play_at_the_club("Ana", "Beto", "Olga", "Guest")
    struck = await site.play_at_the_club("Ana", "Caro", "Beto", "Daví")
    await site.call("Ana", "DELETE", f"{club}/results/{struck}")
    await site.hold_evenings()
    await asyncio.sleep(4)  # The club counts a tournament a moment after it ends.
    await site.call("Ana", "POST", f"{club}/seasons", name="Verano")
    await site.play_at_the_club("Eva", "Caro", "Beto", "Daví")
    cup, lines = await site.online("En línea", (*ACCOUNTS[:7], "Olga"), "open")
    await site.play_out(cup, lines)
    for line in lines:
        line.drop()
    await site.begin_evenings()
    await site.moderate()
    _, lines = await site.online("En línea y en marcha", ACCOUNTS[:8], "open")
    (playing,) = await table_of(site.node, clock=False)
    await asyncio.sleep(4)
    for line in lines:
        line.drop()
    view = (await greeted(site.node, playing.welcome["token"])).view
    return {"token": playing.welcome["token"], "view": {field: view[field] for field in VIEW}}


async def main(folder):
    os.environ.update(unpack_release(folder / "release", SECOND_RELEASE))
    data = folder / "data"
    settings = {"guest_ttl_ms": CENTURY_MS, "fill_after_ms": 300, "turn_ms": 600_000}
    async with ServeProcess(folder / "log", data_dir=data, **settings) as node:
        site = Site(node, data)
        known = await populate(site)
        await asyncio.sleep(6)  # Until those who have gone are shown as offline.
        known |= {"answers": await site.answers(), "written_at": _now_ms()}
        await node.stop()
    pack(data, RELEASED / "site-2")
    known |= {"people": site.people, "clubs": site.clubs, "tournaments": site.tournaments}
    (RELEASED / "site-2.json").write_text(json.dumps(known | {"pads": site.pads}) + "\n")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        asyncio.run(main(Path(scratch)))
