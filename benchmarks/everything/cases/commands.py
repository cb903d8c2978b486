"""The commands. They run in the site's folder, with its settings in their environment."""

import shutil
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from datetime import date, timedelta

from benchmarks.everything.cases import Steps, case, given
from benchmarks.everything.site import Site

for name, arguments in {
    "reconcile": [],
    "doctor": [],
    "export": [f"{date.today() - timedelta(40):%Y-%m}"],
    "replay": ["record.json"],
    "verify": ["record.json"],
    "review": ["record.json"],
    "arena": ["club", "simple", "--matches", "10"],
    "bench": ["--tables", "4", "--players", "8", "--seconds", "0.2"],
    "backup": ["--replace", "backup.gz"],
    "words show": [],
    "words check": ["Chepe"],
    "words reset": [],
}.items():
    case(f"dobleseis {name}")(given(arguments=arguments))


@case(*(f"dobleseis account {a}" for a in ("reset-password", "ban", "unban", "promote", "demote")))
async def on_account(site: Site) -> Steps:
    yield {"arguments": [site.stranger().name]}


@case("dobleseis words load")
async def load_words(site: Site) -> Steps:
    (site.folder / "words.txt").write_bytes(await site.run("words", "show"))
    yield {"arguments": ["words.txt"]}


@asynccontextmanager
async def _elsewhere(site: Site) -> AsyncIterator[list[str]]:
    """The options for an empty site, with the same kind of database."""
    url = site.new_database()
    yield ["--data-dir", "elsewhere", *(["--database-url", url] if url else [])]
    shutil.rmtree(site.folder / "elsewhere")


@case("dobleseis restore")
async def restore(site: Site) -> Steps:
    if not (site.folder / "backup.gz").exists():
        await site.run("backup", "backup.gz")
    async with _elsewhere(site) as options:
        yield {"arguments": ["backup.gz", *options]}


@case("dobleseis serve, on a new site")
async def serve(site: Site) -> Steps:
    async with _elsewhere(site) as options:
        yield {"arguments": options, "until": b"http://"}
