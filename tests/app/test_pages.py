"""Serving the web client."""

import gzip
import json
import os
import re
import shutil
from html import unescape

import aiohttp
import pytest
import segno
from yarl import URL

from dobleseis.app import client_files
from dobleseis.app.client_files import FOLDER, client_build, client_version
from dobleseis.app.pages import PREVIEWS, SCREENS
from tests.harness.client_source import ROOT


@pytest.fixture
async def get(node):
    async with aiohttp.ClientSession(auto_decompress=False) as session:

        async def get(path, **headers):
            headers = {name.replace("_", "-"): value for name, value in headers.items()}
            url = URL(node.url + path, encoded=True)
            async with session.get(url, headers=headers) as response:
                response.body = await response.read()
                return response

        yield get


def graph_of(response):
    found = re.findall(r'<meta property="og:(\w+)" content="([^"<>]*)" />', response.body.decode())
    return {key: unescape(text) for key, text in found}


def test_the_server_knows_every_screen_of_the_client_and_previews_no_other():
    routed = re.findall(r'"(/[^"]*)":', (ROOT / "app/routes.ts").read_text())
    assert {re.sub(r":(\w+)", r"{\1}", path) for path in routed} == set(SCREENS)
    assert set(PREVIEWS) < set(SCREENS)


async def test_every_screen_is_the_page_under_a_strict_policy_and_its_links_work(get):
    links = set()
    for path in SCREENS:
        response = await get(re.sub(r"\{\w+\}", "unknown", path))
        assert (response.status, response.content_type) == (200, "text/html")
        policy = response.headers["Content-Security-Policy"]
        assert "default-src 'none'" in policy
        assert not re.search(r"unsafe|\*|https?:|data:", policy)
        links |= set(re.findall(r'"(?:http://[\d.:]+)?(/static/[^"]+)"', response.body.decode()))
    assert {(await get(link)).status for link in links} == {200}


@pytest.mark.parametrize(
    ("path", "packs"),
    [
        ("/", ["main"]),
        ("/j/ABC234", ["main", "play", "lobby"]),
        ("/pad/x", ["main", "play", "lobby", "pad"]),
    ],
)
async def test_a_page_asks_at_once_for_what_its_screen_needs_and_no_more(get, path, packs):
    page = (await get(path, Accept_Language="pt")).body.decode()
    asked = re.findall(rf'"{client_build().base}/([^"]+\.(?:js|css))"', page)
    needed = [f"{pack}.{kind}" for pack in packs for kind in ("js", "css", "pt.js")]
    assert set(asked) == {*needed, "too-old.js"}


@pytest.mark.parametrize(
    ("host", "sockets"),
    [
        ("domino.example", " ws://domino.example wss://domino.example"),
        ("192.168.1.5:8066", " ws://192.168.1.5:8066 wss://192.168.1.5:8066"),
        ("[::1]:8066", ""),
        ("*", ""),
        ("a; script-src *", ""),
    ],
)
async def test_the_policy_names_the_socket_at_the_pages_own_host_and_nothing_else(
    get, host, sockets
):
    policy = (await get("/", Host=host)).headers["Content-Security-Policy"]
    assert policy.endswith(f"; connect-src 'self'{sockets}")


async def test_an_invitations_preview_names_its_host_as_text_and_makes_no_guest(
    get, connect, store
):
    name = '"><script>$head</script>'
    table = await (await connect(name)).create_table({"mode": "duplas"})
    response = await get(f"/j/{table.invite.lower()}", Accept_Language="fr, pt-BR;q=0.8, en;q=0.5")
    assert graph_of(response)["title"] == f"{name} chamou você para jogar dominó"
    assert graph_of(response)["description"].startswith("Duplas até 6. Lugares vagos: 3 de 4.")
    assert b'<html lang="pt-BR">' in response.body
    assert b"<script>" not in response.body
    assert graph_of(await get("/j/NOSUCH"))["title"] == "Te invitan a jugar dominó"
    assert len(await store.call("KEYS", "person:*")) == 1


@pytest.mark.parametrize(
    ("language", "title", "about"),
    [
        ("es", "Six-love · Cómo se juega", "seis manos"),
        ("en", "Six-love · How to play", "six hands"),
    ],
)
async def test_a_games_page_is_previewed_in_the_clients_own_words(get, language, title, about):
    graph = graph_of(await get(f"/learn/six_love?lang={language}"))
    assert (graph["title"], about in graph["description"]) == (title, True)


async def test_a_file_is_compressed_when_asked_and_cached_for_good_under_its_builds_name(get):
    built, base = (FOLDER / "main.js").read_bytes(), client_build().base
    packed = await get(f"{base}/main.js", Accept_Encoding="gzip")
    assert (packed.content_type, gzip.decompress(packed.body)) == ("text/javascript", built)
    assert packed.headers["Cache-Control"] == "public, max-age=31536000, immutable"
    assert (await get(f"{base}/main.js", Accept_Encoding="identity")).body == built
    assert (await get("/")).headers["Cache-Control"] == "no-cache"


async def test_another_builds_file_is_asked_for_again_then_not_found_and_never_cached(get):
    response = await get("/static/0123456789ab/main.js")
    answers = [*response.history, response]
    assert [answer.status for answer in answers] == [307] * 8 + [404]
    assert {answer.url.path for answer in answers} == {"/static/0123456789ab/main.js"}
    assert {answer.headers["Cache-Control"] for answer in answers} == {"no-store"}


async def test_a_file_under_its_plain_name_is_revalidated(get):
    path = "/static/app.webmanifest"
    first = await get(path)
    assert first.headers["Cache-Control"] == "no-cache"
    assert (await get(path, If_None_Match=first.headers["ETag"])).status == 304
    assert (await get(path, If_None_Match='W/"0123456789ab"')).status == 200


@pytest.mark.parametrize(
    "name",
    [
        *("nothing.js", "icons", "index.html", "%00.js", "a" * 5000 + ".js"),
        *("icons//icon.svg", "%2E/main.js", "%2E%2E/static/main.js", "C:/a.txt"),
    ],
)
async def test_what_is_no_file_of_the_client_is_not_found(get, name):
    for base in ("/static", client_build().base):
        assert (await get(f"{base}/{name}")).status == 404


def test_the_names_and_the_version_follow_the_content_alone(tmp_path, monkeypatch):
    def names():
        return {client_build().base, client_version.__wrapped__()}

    before = names()
    folder = shutil.copytree(FOLDER, tmp_path / "static")
    monkeypatch.setattr(client_files, "FOLDER", folder)
    assert names() == before
    (folder / "play.js").write_text("another")
    os.utime(folder, (1, 1))
    assert names().isdisjoint(before)


async def test_a_qr_code_holds_this_servers_own_invitation_link(get, node):
    drawn = (await get("/qr/j/ABC234?seat=2")).body.decode()
    expected = segno.make_qr(f"{node.url}/j/ABC234?seat=2", mask=2).svg_inline()
    assert re.findall(r' d="([^"]+)"', expected)[-1] in drawn
    assert (await get("/qr/elsewhere/ABC234")).status == 404


@pytest.mark.parametrize("path", ["/j/ABC234/", "/t/abc/", "/learn/", "/learn/dominicano/"])
async def test_a_screens_address_may_end_in_a_slash(get, path):
    assert (await get(path)).body == (await get(path.removesuffix("/"))).body


async def test_the_pads_own_copy_of_the_rules_is_what_the_api_answers(get):
    copy = json.loads((ROOT / "pad/catalogue.json").read_bytes())
    assert copy == json.loads((await get("/api/rules", Accept_Encoding="identity")).body), (
        "run scripts/generate_catalogue.py"
    )
