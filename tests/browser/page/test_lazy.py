"""A screen whose code is fetched late is always drawn in the end."""

from playwright.async_api import expect

from tests.harness.waiting import until

# Preact runs effects after the next frame, or after a short timer if there is none.
SLOW_EFFECTS = """{
  const later = setTimeout;
  window.setTimeout = (run, ms = 0) => later(run, ms + 500);
  window.requestAnimationFrame = (run) => later(run, 500);
}"""


async def test_a_finished_table_is_drawn_on_a_phone_that_is_slower_than_the_server(
    node, connect, visit
):
    ana = await connect("Ana")
    table = await ana.create_table({"mode": "compra"})
    await ana.start()
    await ana.play_out()
    held = []

    def hold_the_snapshot(browser):
        def downwards(text):
            if '"type":"snapshot"' in text:
                held.append(lambda: browser.send(text))
            elif '"type":"presence"' not in text:
                browser.send(text)

        browser.connect_to_server().on_message(downwards)

    page = await visit("about:blank", token=ana.token)
    await page.route_web_socket("**/ws", hold_the_snapshot)
    await page.add_init_script(SLOW_EFFECTS)
    await page.goto(f"{node.url}/t/{table.table}")
    waiting_for_code = await page.locator(".loading").element_handle()
    await waiting_for_code.wait_for_element_state("hidden")
    (await until(lambda: held))[0]()
    await expect(page.locator(".outcome")).to_be_visible()
