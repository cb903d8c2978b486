"""The built client with no server, and across an upgrade. Loopback counts as HTTPS."""

import shutil

import pytest
from playwright.async_api import expect

from dobleseis.app import client_files
from dobleseis.app.client_files import client_build
from tests.browser.pads import totals, write
from tests.browser.steps import button, follow_sign
from tests.harness.tables import register
from tests.harness.waiting import until

pytestmark = pytest.mark.usefixtures("service_workers")

KEPT = """async (name) => {
    const requests = await (await caches.open(name)).keys();
    return requests.map(({ url }) => new URL(url).pathname);
}"""
ACTIVE = "navigator.serviceWorker.ready.then(({ active }) => active.state === 'activated')"


@pytest.fixture
def upgrade(tmp_path, monkeypatch):
    """From the call on, nodes serve a build whose score pad is called Tally."""

    def upgrade():
        folder = shutil.copytree(client_files.FOLDER, tmp_path / "static")
        strings = folder / "pad.en.js"
        before, title, after = strings.read_bytes().partition(b'"pad.title":"')
        strings.write_bytes(before + title + b"Tally" + after[after.index(b'"') :])
        monkeypatch.setattr(client_files, "FOLDER", folder)

    return upgrade


async def test_the_pads_and_the_rules_open_with_no_server_and_no_old_version_is_kept(
    start_node, connect, visit, upgrade
):
    node = await start_node()
    organiser = await register(await connect(), "Olga")
    evening = await organiser.api.create_tournament(
        name="Jueves", venue="in_person", rules={"mode": "dominicano"}
    )
    await evening.enter_list([["Ana", "Beto"], ["Carla", "Dani"]])
    await evening.next_round()
    table_pad = f"{node.url}/pad/{(await evening.pad_links()).pads[0].pad}"
    page = await visit(table_pad, tolerate=["ERR_CONNECTION"])
    await write(page, 0, 20)
    await until(lambda: page.evaluate(ACTIVE))

    await node.stop()
    tools = await page.context.new_cdp_session(page)
    await tools.send("Network.clearBrowserCache")
    await page.reload()
    await totals(page, 20, 0)
    await page.goto(node.url)
    await follow_sign(page, "Score")
    await write(page, 1, 35)
    await totals(page, 0, 35)
    await page.evaluate("""localStorage['dobleseis.v1.preferences'] = '{"language": "pt"}'""")
    await page.goto(f"{node.url}/learn/dominicano")
    await expect(page.get_by_role("heading", name="Dominicano", exact=True)).to_be_visible()
    await expect(page.locator("html")).to_have_attribute("lang", "pt-BR")
    await page.evaluate("localStorage.removeItem('dobleseis.v1.preferences')")

    upgrade()
    await start_node(port=node.port)
    await page.goto(f"{node.url}/pad")
    await expect(page.get_by_role("heading", name="Tally")).to_be_visible()
    base = client_build().base

    async def only_the_new_build():
        return await page.evaluate("caches.keys()") == [base]

    await until(only_the_new_build)
    paths = await page.evaluate(KEPT, base)
    assert [path for path in paths if not path.startswith(f"{base}/")] == ["/pad"]


async def test_a_page_with_no_socket_recovers_when_an_upgrade_has_taken_its_files(
    node, visit, upgrade
):
    page = await visit(node.url, tolerate=["404", "dynamically imported module"])
    await expect(button(page, "Quick match")).to_be_visible()
    upgrade()
    await follow_sign(page, "Score")
    await expect(page.get_by_role("heading", name="Tally")).to_be_visible()
