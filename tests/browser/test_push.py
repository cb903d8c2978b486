"""Push notices in a browser. Its own push service is never asked: a script stands in for it."""

import json

import pytest
from playwright.async_api import expect

from tests.browser.steps import button, call, toast
from tests.friends.test_friends import befriend
from tests.harness.tables import DOMINICANO
from tests.harness.waiting import until
from tests.push.scenes import leave, service  # noqa: F401

pytestmark = pytest.mark.usefixtures("service_workers")

STAND_IN = """
const [subscription, kept] = [%s, sessionStorage];
const held = { toJSON: () => subscription, unsubscribe: async () => delete kept.key };
PushManager.prototype.getSubscription = async () => (kept.key ? held : null);
PushManager.prototype.subscribe = async (how) => ((kept.key = how.applicationServerKey), held);
Object.defineProperty(Notification, "permission", { get: () => kept.permission ?? "default" });
Notification.requestPermission = async () => (kept.permission = "granted");
"""
HIDE = """() => {
    Object.defineProperty(document, "hidden", { value: true, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
}"""
PUSH_AND_TAP = """async (notice) => {
    const fire = (type, fields) => new Promise(
        (waitUntil) => dispatchEvent(Object.assign(new Event(type), { waitUntil, ...fields })));
    let shown;
    registration.showNotification = async (title, options) => (shown = { title, ...options });
    await fire("push", { data: { json: () => notice } });
    // Only a real tap may bring a page to the front.
    WindowClient.prototype.focus = async () => {};
    await fire("notificationclick", { notification: { ...shown, close() {} } });
    return [shown.title, (await fetch(shown.icon)).status];
}"""


async def test_notices_are_offered_among_friends_and_a_tap_leads_to_the_table(
    service,  # noqa: F811
    start_node,
    connect,
    visit,
    store,
    check_accessibility,
):
    node, phone = await start_node(push_origins=[service.origin]), service.phone()
    ana, beto = await connect("Ana"), await connect("Beto")
    await befriend(ana, beto)
    await leave(store, beto)
    page = await visit("about:blank", token=beto.token)
    await page.add_init_script(STAND_IN % json.dumps(phone.subscription))
    await page.goto(f"{node.url}/friends")
    await expect(button(page, "Notify me")).to_be_visible()
    assert await page.evaluate("Notification.permission") == "default"
    await button(page, "Notify me").click()
    await expect(toast(page, "We will let you know")).to_be_visible()
    assert await page.evaluate("sessionStorage.key") == await ana.api.push_key()

    await page.goto(f"{node.url}/settings")
    await expect(page.get_by_role("switch", name="Invitations")).to_be_checked()
    await check_accessibility(page)
    await page.get_by_role("switch", name="Table found").click()
    await page.get_by_role("radio", name="Português").check()

    async def is_as_chosen():
        mine = await beto.api.push_subscription()
        return (mine.language, mine.kinds) == ("pt", ("invitation", "call", "fixture"))

    await until(is_as_chosen)
    await page.evaluate(HIDE)
    await until(lambda: store.call("EXISTS", f"hidden:{beto.player}"))
    table = await ana.create_table(DOMINICANO)
    await ana.api.invite(beto.player, "table")
    (worker,) = page.context.service_workers
    shown = await worker.evaluate(PUSH_AND_TAP, await phone.notice())
    assert shown == ["Ana chamou você para a mesa", 200]
    await expect(page).to_have_url(f"{node.url}/j/{table.invite}")


async def test_an_invitation_that_reaches_nobody_says_so_and_offers_its_link(
    node, connect, visit, store
):
    ana, beto = await connect("Ana"), await connect("Beto")
    await befriend(ana, beto)
    await leave(store, beto)
    table = await ana.create_table(DOMINICANO)
    page = await visit(f"{node.url}/t/{table.table}", token=ana.token)
    await button(page, "Invite: Beto").click()
    told = call(page, "Your invitation may not have reached Beto")
    link = await told.get_by_role("link", name="WhatsApp").get_attribute("href")
    assert link.startswith("https://wa.me/?text=")
    assert link.endswith(f"%2Fj%2F{table.invite}")
    await (await connect(token=beto.token)).join_table(table.invite)
    await expect(told).to_be_hidden()

    # A page with no notices of its own must not pass for one in sight.
    await page.evaluate(HIDE)
    await until(lambda: store.call("EXISTS", f"hidden:{ana.player}"))
