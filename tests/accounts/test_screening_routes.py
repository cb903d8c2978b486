"""The name filter wherever a name is chosen, and the operator's hold on its list."""

import asyncio
import os

import pytest
from typer.testing import CliRunner

from dobleseis.cli.main import app
from dobleseis.client import Api
from dobleseis.errors import Refused
from dobleseis.infra import limits
from tests.harness.nodes import NEVER
from tests.history.ending import PASSWORD, new_account


async def reason_of(attempt):
    with pytest.raises(Refused) as refused:
        await attempt
    assert refused.value.code == "bad_name"
    return refused.value.details["reason"]


@pytest.fixture
def words(redis_url):
    """Runs `dobleseis words ...`, on a thread since it has an event loop of its own."""
    unset = {name: None for name in os.environ if name.startswith("DOBLESEIS_")}

    def run(*arguments, file=None):
        command = ["words", *arguments, "--redis-url", redis_url]
        return asyncio.to_thread(CliRunner().invoke, app, command, input=file, env=unset)

    return run


async def test_a_guest_gets_a_nickname_and_is_told_why_on_asking_again(start_node, connect):
    await start_node(site_name="La Esquina")
    guest = await connect("Admin")
    assert guest.name.split()[1].isdigit()
    assert await reason_of(guest.send("player.rename", name="bet365.com")) == "link"
    assert await reason_of(guest.api.register("La Esquina Oficial", PASSWORD)) == "staff"
    assert (await guest.api.me()).name == guest.name


async def test_a_loaded_list_holds_at_once_on_every_node_until_it_is_reset(people, words):
    players = await people(2)
    for player in players:
        await player.send("player.rename", name="Tramposo")
    loaded = await words("load", "-", file="\ufeffPalabra\r\nTramposo\r\n".encode())
    assert loaded.stdout == "The list now has 1 entry.\n"
    for player in players:
        assert await reason_of(player.send("player.rename", name="El Tr4mposo")) == "word"
        await player.send("player.rename", name="Mierda")

    for file, cause in [("ladrón".encode("cp1252"), "UTF-8"), (b"", "no words"), (b"a", "line 1")]:
        failed = await words("load", "-", file=file)
        assert (failed.exit_code, cause in failed.stderr) == (1, True)
    assert (await words("show")).stdout == "tramposo\n"
    checked = await words("check", "Ana", "Tramp0so")
    assert checked.exit_code == 1
    assert checked.stdout.startswith("Ana: passes\nTramp0so: that name has a word")
    assert checked.stdout.endswith("(tramposo)\n")

    await words("reset")
    assert await reason_of(players[0].send("player.rename", name="Mierda 2")) == "word"
    assert (await words("load", "-", file=(await words("show")).stdout)).exit_code == 0
    assert await reason_of(players[1].send("player.rename", name="Mierda 2")) == "word"


async def test_clubs_tournaments_seasons_and_typed_entrants_are_screened(node, store):
    api = Api(node.url, (await new_account(store, "Olga")).token)
    assert await reason_of(api.create_club("Dobleseis Oficial")) == "staff"
    club = await api.create_club("Club 27 de Febrero")
    assert await reason_of(club.configure(name="fichas.bet")) == "link"
    assert await reason_of(club.begin_season("809-555-0123")) == "phone"
    assert await reason_of(api.create_tournament(name="Copa Mierda")) == "word"
    assert await reason_of(club.create_tournament(name="Copa Admin")) == "staff"

    cup = await api.create_tournament(name="Torneo 2026-12-26", venue="in_person")
    assert await reason_of(cup.configure(name="www.copa")) == "link"
    entrant = (await cup.enter(names=["Ana", "Soporte"])).entrant
    assert await reason_of(cup.enter(names=["Caro", "Davi 8095550123"])) == "phone"
    assert await reason_of(cup.change_entrant(entrant, names=["Ana", "Puta"])) == "word"
    assert await reason_of(cup.substitute(entrant, 0, name="fichas.com")) == "link"
    many = [[f"Eva {number}", "Fede"] for number in range(9)]
    assert await reason_of(cup.enter_list([*many, ["Gil", "Puta"]])) == "word"
    preview = await cup.preview_list("Eva / Fede\nGil / Puta\nfichas.com / Hugo")
    assert [row.problem for row in preview.rows] == [None, "word", "link"]
    assert [row.names for row in (await cup.read()).standings] == [("Ana", "Soporte")]


async def test_a_moderator_may_name_the_sites_own_club_but_not_advertise(node, store):
    olga = await new_account(store, "Olga")
    await store.call("HSET", f"person:{olga.person.player}", "moderator", 1)
    api = Api(node.url, olga.token)
    await (await api.create_club("Dobleseis Oficial")).configure(name="Dobleseis")
    await (await api.create_tournament(name="Oficial Dobleseis")).configure(name="Copa Staff")
    assert await reason_of(api.create_club("Admin fichas.com")) == "link"


async def test_stored_names_outlast_a_list_that_would_refuse_them(node, store, connect, words):
    await new_account(store, "Admin")
    api = Api(node.url)
    await api.sign_in("Admin", PASSWORD)
    guest = await connect("Tramposo")
    club = await api.create_club("Club Tramposo")
    cup = await api.create_tournament(name="Copa Tramposo", venue="in_person")
    entrant = (await cup.enter(names=["Tramposo", "Ana"])).entrant
    await words("load", "-", file="tramposo")

    assert (await club.configure(name="Club Tramposo", description="Hola")).description == "Hola"
    assert (await cup.configure(name="Copa Tramposo", rounds=3)).settings.rounds == 3
    await cup.change_entrant(entrant, names=["Tramposo", "Anita"])
    await new_account(store, "Tramposo")
    assert (await guest.api.me()).name.startswith("Tramposo ")


async def test_refused_names_count_against_a_limit(start_node, connect, monkeypatch):
    # Each try is charged as a password's hashing, and would otherwise wait for its turn.
    monkeypatch.setattr(limits, "BURST_OF_WORK_MS", NEVER)
    await start_node(rate_limits=True)
    guest = await connect("Ana")
    for _ in range(limits.NEW_NAMES.most):
        assert await reason_of(guest.api.register("Admin", PASSWORD)) == "staff"
    with pytest.raises(Refused, match="too many new names"):
        await guest.send("player.rename", name="Anita")
