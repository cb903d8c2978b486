"""The replay viewer, on stored matches and on files."""

import json
import re
from pathlib import Path
from typing import get_args

from playwright.async_api import expect

from dobleseis.engine.rules.errors import RecordFault
from dobleseis.engine.rules.tiles import TILE_OF
from tests.browser.tabletop import check_fits_the_screen, record_texts, tiles_in
from tests.harness.client_source import ROOT
from tests.rules.playing import as_file, cases, proved_record


async def open_file(page, data):
    if await page.locator(".stage").count():
        await page.get_by_role("button", name="Back").click()
    file = {"name": "match.json", "mimeType": "application/json", "buffer": data}
    await page.locator("input[type=file]").set_input_files(file)


async def view(page, data):
    await open_file(page, data)
    await expect(page.locator(".replay-track")).to_contain_text("The deal")


def ending_with(wanted):
    """A case cut to the first of its hands that `wanted(rules, result)` accepts."""
    for case in cases().values():
        for number, result in enumerate(case["result"]["hands"], 1):
            if wanted(case["record"]["rules"], result):
                return as_file({**case["record"], "hands": case["record"]["hands"][:number]})
    raise LookupError


async def test_a_stored_match_is_stepped_through_from_any_seat_and_downloaded(
    node, connect, visit, check_accessibility
):
    ana = await connect("Ana")
    await ana.create_table({"mode": "dominicano", "goal": 100})
    await ana.start()
    match = (await ana.play_out()).match
    page = await visit(f"{node.url}/m/{match}")
    record = await (await page.request.get(f"{node.url}/api/matches/{match}")).json()
    moves = record["hands"][0]["moves"]

    await expect(page.locator(".place .tile:not(.back)")).to_have_count(28)
    await page.get_by_label("Point of view").select_option(label="As Chelo")
    await expect(page.locator(".place .tile.back")).to_have_count(21)
    shown = page.locator(".at-bottom .tile")
    names = await shown.evaluate_all("all => all.map((one) => one.ariaLabel.replace(' ', '-'))")
    assert names == record["hands"][0]["deal"][1]

    for _ in range(6):
        await page.get_by_role("button", name="Next move").click()
    await page.keyboard.press("ArrowLeft")
    await expect(page.locator(".replay-track p")).to_contain_text("5. ")
    assert await tiles_in(page, ".laid") == [TILE_OF[move] for move in moves[:5] if move in TILE_OF]
    await check_accessibility(page)
    await check_fits_the_screen(page)

    await page.get_by_role("button", name="Play", exact=True).click()
    await expect(page.locator(".replay-track p")).not_to_contain_text("5. ")
    await page.keyboard.press("End")
    await expect(page.locator(".scoreboard b")).to_have_text(
        [str(n) for n in record["result"]["score"][::-1]]
    )
    await expect(page.locator(".outcome")).to_be_visible()
    await expect(page.get_by_role("button", name="Deal checked")).to_be_visible()

    async with page.expect_download() as downloading:
        await page.get_by_role("button", name="Download the match").click()
    download = await downloading.value
    assert download.suggested_filename == f"dobleseis-{match}.json"
    assert json.loads(Path(await download.path()).read_text()) == record

    # A link to a move wins over the place that the tab has kept.
    await page.goto(f"{node.url}/m/{match}?hand=1&move=4")
    await expect(page.locator(".replay-track p")).to_contain_text("3. ")
    await page.get_by_role("button", name="Next move").click()
    await expect(page.locator(".replay-track p")).to_contain_text("4. ")


async def test_a_file_reads_the_same_however_it_is_encoded_or_spelt(node, visit):
    record = proved_record(goal=100)
    text = json.dumps(record, indent=1)
    spelt = re.sub(r"\b(\d)-(\d)\b", r"[\2|\1]", text).replace('"pass"', '" PASO "')
    page = await visit(f"{node.url}/replay")
    endings = set()
    for data in (
        text.encode("utf-8-sig"),
        spelt.replace("\n", "\r\n").encode("utf-16"),
        text.encode("utf-16-be"),
    ):
        await view(page, data)
        await page.keyboard.press("End")
        await expect(page.locator(".scoreboard b")).to_have_text(
            list(map(str, record["result"]["score"]))
        )
        await expect(page.get_by_role("button", name="Deal checked")).to_be_visible()
        endings.add((*await tiles_in(page, ".laid"), await page.locator(".count").text_content()))
    assert len(endings) == 1


async def test_a_changed_proof_or_a_false_result_is_pointed_out(node, visit):
    record = proved_record()
    record["hands"][0]["proof"]["seed"] = "0" * 64
    record["hands"][1]["proof"]["contributions"][0] = "0" * 32
    del record["hands"][2]["proof"]
    record["result"]["score"][0] += 1
    page = await visit(f"{node.url}/replay")
    await view(page, as_file(record))
    await expect(page.get_by_text("The file claims another result")).to_be_visible()
    await page.get_by_role("button", name="A deal failed its check").click()
    await expect(page.locator(".deal-working summary")).to_contain_text(
        ["not the one that was sealed", "The tiles are not the ones", "has no proof", "agree"]
    )


async def test_a_tranque_shows_its_duel_and_each_batida_and_bonus_gets_its_shout(node, visit):
    page = await visit(f"{node.url}/replay")
    await view(
        page,
        ending_with(
            lambda rules, hand: rules == {"mode": "dominicano"} and hand["ending"] == "block"
        ),
    )
    await page.keyboard.press("End")
    await expect(page.locator(".count h2")).to_have_text("Tranque")
    duel = await page.locator(".count-contest b").text_content()
    rows = await page.locator(".count tr").all_inner_texts()
    duellists = re.findall(r"(Seat \d) (\d+)", duel)
    assert len(duellists) == 2
    for name, weight in duellists:
        assert any(re.fullmatch(rf"\s*{name}\s+{weight}", row) for row in rows)

    def won_by(kind):
        return lambda _, hand: (
            kind in (hand["batida"], *(paid["kind"] for paid in hand["bonuses"][-1:]))
        )

    shouts = await record_texts(page, ".moment strong")
    words = {
        "carroca": "Carroça!",
        "la_e_lo": "Lá-e-lô!",
        "cruzada": "Cruzada!",
        "capicua": "Capicúa!",
    }
    for kind in words:
        await view(page, ending_with(won_by(kind)))
        for key in "End", "ArrowLeft", "ArrowRight":
            await page.keyboard.press(key)
    assert await shouts() == list(words.values())


async def test_a_broken_file_gets_one_line_with_its_place_and_cause(
    node, visit, check_accessibility
):
    record = proved_record(goal=50)
    deal = record["hands"][0]["deal"]
    twice = {**record, "hands": [{"deal": [deal[0], deal[0], deal[2], deal[3]], "moves": []}]}
    false_pass = {**record, "hands": [{"deal": deal, "moves": ["pass"]}]}
    files = {
        b"": "The file is empty.",
        (ROOT / "icons/preview.jpg").read_bytes(): re.compile("^This file is not the record of"),
        b'{"format": 1,\n "rul': "Line 2, column 6: the file is cut short.",
        as_file(
            {**record, "format": 2}
        ): "Format 2 is newer than this server, which reads up to 1.",
        as_file(
            {**record, "rules": {"mode": "duplas", "<b>": 1}}
        ): "“<b>” is not an option of this game.",
        as_file({**record, "hands": []}): "The match has no hands.",
        as_file(twice): re.compile(r"^Hand 1: \d-\d is dealt twice\.$"),
        as_file(false_pass): re.compile(r"^Hand 1, move 1: seat \d must play, since 6-6 fits\.$"),
    }
    page = await visit(f"{node.url}/replay", tolerate=["status of 400", "status of 404"])
    for data, line in files.items():
        await open_file(page, data)
        await expect(page.get_by_role("alert")).to_have_text(line)
    await check_accessibility(page)

    unsaid = await page.evaluate(
        """async (reasons) => {
          const { hasString } = await dobleseis.inspect("i18n/index.js");
          return reasons.filter((reason) => !hasString(`replay.fault.${reason}`));
        }""",
        [reason for kind in get_args(RecordFault) for reason in get_args(kind)],
    )
    assert unsaid == []

    await page.goto(f"{node.url}/m/nothing")
    await expect(page.get_by_role("heading", name="That match cannot be shown")).to_be_visible()
