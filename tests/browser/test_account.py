"""One's own account, and what everyone may see of it."""

import json
import re

import pytest
from playwright.async_api import expect

from dobleseis.errors import Refused
from tests.browser.steps import button, call, fill_credentials, toast
from tests.history.ending import PASSWORD, end, four_accounts, people_of
from tests.history.finishes import finish_of


async def test_an_account_signs_in_changes_its_password_and_is_deleted(
    node, visit, store, check_accessibility
):
    await four_accounts(store)
    page = await visit(f"{node.url}/account", tolerate=["400", "401"])

    async def sign_in(password):
        await page.get_by_label("I have one").check()
        await fill_credentials(page, "Ana", password)
        await button(page, "Sign in").click()

    await sign_in(PASSWORD)
    await button(page, "Change password").click()
    await page.get_by_label("Current password").fill(PASSWORD)
    await page.get_by_label("New password").fill("short")
    await button(page, "Save").click()
    await expect(page.get_by_role("alert")).to_contain_text("at least 8")
    await page.get_by_label("New password").fill("a longer one")
    await button(page, "Save").click()
    await expect(toast(page, "Password changed")).to_be_visible()
    await check_accessibility(page)

    async with page.expect_download() as download:
        await button(page, "Download my data").click()
    assert (
        json.loads((await (await download.value).path()).read_bytes())["profile"]["name"] == "Ana"
    )

    await button(page, "Sign out").click()
    await sign_in(PASSWORD)
    await expect(page.get_by_role("alert")).to_have_text("The name or the password is wrong.")
    await sign_in("a longer one")
    await button(page, "Delete my account").click()
    await page.get_by_role("dialog").get_by_label("Password").fill("a longer one")
    await button(page, "Delete for good").click()
    await expect(button(page, "Quick match")).to_be_visible()
    assert len(await store.call("KEYS", "person:*")) == 3


async def test_a_device_signed_out_from_elsewhere_is_asked_to_sign_in_and_makes_no_guest(
    node, visit, connect, store
):
    (ana, *_) = await four_accounts(store)
    page = await visit(node.url, token=ana.token)
    await expect(page.locator(".home-me")).to_be_visible()
    await page.goto("about:blank")
    elsewhere = await connect("Guest")
    await elsewhere.api.sign_in("Ana", PASSWORD)
    await elsewhere.api.change_password(PASSWORD, "a longer one")
    people = await store.call("KEYS", "person:*")

    await page.goto(node.url)
    await call(page, "no longer signed in as Ana").get_by_text("Sign in again").click()
    assert sorted(await store.call("KEYS", "person:*")) == sorted(people)
    await expect(page.get_by_label("Player name")).to_have_value("Ana")
    await page.get_by_label("Password").fill("a longer one")
    await button(page, "Sign in").click()
    await expect(button(page, "Sign out")).to_be_visible()

    await elsewhere.api.change_password("a longer one", PASSWORD)
    await expect(page.get_by_text("no longer signed in as Ana")).to_be_visible()


async def test_too_many_wrong_passwords_show_the_real_wait_before_the_next_tap(
    start_node, visit, connect, store
):
    node = await start_node(rate_limits=True)
    await four_accounts(store)
    guesser = await connect("Guest")
    for _ in range(10):
        with pytest.raises(Refused, match="wrong"):
            await guesser.api.sign_in("Ana", "a wrong guess")
    page = await visit(f"{node.url}/account", tolerate=["429"])
    await page.get_by_label("I have one").check()
    await fill_credentials(page, "Ana", PASSWORD)
    await button(page, "Sign in").click()
    await expect(page.get_by_role("alert")).to_have_text(re.compile(r"Try again in \d\d minutes"))
    await page.get_by_label("Password").fill("another")
    await expect(button(page, "Sign in")).to_be_disabled()
    await page.get_by_label("Player name").fill("Beto")
    await expect(button(page, "Sign in")).to_be_enabled()


async def test_a_wait_of_a_day_names_the_day(node, visit):
    page = await visit(node.url, timezone_id="UTC")
    await page.clock.set_fixed_time("2027-01-01T20:20:00Z")
    words = await page.evaluate(
        "dobleseis.inspect('net/refusal.js').then((m) => m.waitInWords(Date.now() + 86_400_000))"
    )
    assert re.fullmatch(r"in 24 hours \(Saturday,? (at )?8:20\sPM\)", words)


async def test_the_leaderboard_leads_to_a_profile_with_its_chart_matches_and_partners(
    node, visit, store, check_accessibility
):
    people = people_of(await four_accounts(store))
    await end(store, finish_of(people, winner=1, score=(90, 204)))
    last = await end(store, finish_of(people, lisa=True, score=(212, 0)))
    page = await visit(f"{node.url}/leaders")
    await expect(page.get_by_role("listitem")).to_have_count(4)
    await check_accessibility(page)

    await page.get_by_role("link", name="Ana").click()
    await expect(page.get_by_role("img", name="over 2 matches")).to_be_visible()
    await expect(page.locator(".player-figures div", has_text="Wins")).to_have_text("Wins2")
    await expect(page.locator(".player-outcome")).to_have_text(["Won212–0", "Lost90–204"])
    await expect(page.get_by_role("link", name="Won")).to_have_attribute("href", f"/m/{last.match}")
    await check_accessibility(page)
    await page.get_by_label("Partners").check()
    await expect(page.get_by_role("link", name="Caro")).to_contain_text("2 W · 1 L")
