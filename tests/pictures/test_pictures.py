"""Pictures of results, and the previews of their links."""

import asyncio
import re
import struct
from dataclasses import replace
from datetime import date
from html import unescape
from itertools import count

import aiohttp
import pytest
from msgspec import json

from dobleseis.client import Api
from dobleseis.engine.rules.modes import MODES
from dobleseis.engine.rules.record import Record, RecordedPlayer
from dobleseis.engine.rules.referee import referee
from dobleseis.engine.rules.tiles import HALVES, TILE_OF
from dobleseis.features.pictures.cards import Row, match_card
from dobleseis.features.pictures.drawing import draw
from dobleseis.features.pictures.painter import Painter
from dobleseis.features.pictures.service import Cards
from tests.daily.test_playing import MODE, finish, set_clock  # noqa: F401
from tests.harness.tables import ONE_HAND, deal, play_out, refused
from tests.moderation.scenes import core_of, moderator_on
from tests.rules.playing import proved_record

LARGEST_PREVIEW = 300_000
"""Bytes past which chats are said to leave a preview's picture out."""


def finished(**options):
    record = Record.model_validate(proved_record(**options))
    players = tuple(RecordedPlayer(player=str(seat)) for seat in range(record.rules.seat_count))
    return record.model_copy(update={"players": players, "result": referee(record).result()})


def card_of(record, hand=None):
    names = {each.player: f"Seat {each.player}" for each in record.players}
    return match_card(record, names, date(2027, 1, 2), hand, "en")


def drawn(card):
    picture = draw(json.encode(card).decode())
    assert struct.unpack(">4x8x4xII", picture[:24]) == (1200, 630)
    assert len(picture) < LARGEST_PREVIEW
    return picture


async def preview(node, path):
    async with aiohttp.ClientSession(node.url) as http:
        page = await (await http.get(path)).text()
        graph = {k: unescape(v) for k, v in re.findall(r'"og:(\w+)" content="([^"<>]*)"', page)}
        image = await http.get(graph["image"].removeprefix(node.url))
        return graph["title"], await image.read()


@pytest.mark.parametrize("mode", MODES)
def test_every_game_has_a_picture_with_its_winners_first(mode):
    record = finished(mode=mode)
    card = card_of(record)
    assert sorted(int(row.figure) for row in card.rows) == sorted(record.result.score)
    assert [row.best for row in card.rows].index(True) == 0
    assert all(left[1] == right[0] for left, right in zip(card.tiles, card.tiles[1:], strict=False))
    drawn(card)


def test_a_win_to_nil_is_shouted_in_a_game_that_has_a_word_for_it():
    for seed in range(8):
        record = finished(mode="six_love", bruk=False, goal=2, seed=seed)
        signs = {(2, 0): "2-love!", (3, 0): "3-love!"}
        score = tuple(sorted(record.result.score, reverse=True))
        assert card_of(record).sign == signs.get(score, "Victory!")
    assert card_of(finished(mode="six_love", goal=2)).sign.endswith("-love!")


@pytest.mark.parametrize("rules", [{}, {"mode": "cubano", "capicua_doubles": True}])
def test_a_capicua_is_shown_between_the_two_ends_that_it_fits(rules):
    record, hand = next(
        (record, number)
        for record in (finished(seed=seed, **rules) for seed in count())
        for number, ended in enumerate(record.result.hands, 1)
        if any(bonus.kind == "capicua" for bonus in ended.bonuses)
    )
    card = card_of(record, hand)
    left, middle, right = card.tiles
    assert (card.sign, card.winning_tile) == ("Capicúa!", 1)
    assert card.line == f"Seat {record.result.hands[hand - 1].winner}, in hand {hand}"
    assert (left[1], right[0]) == middle
    assert sorted(middle) == sorted(HALVES[TILE_OF[record.hands[hand - 1].moves[-1]]])
    assert card_of(record, hand=99) == card_of(record)


@pytest.mark.parametrize("pair", ["ДЖ", "عم", "李龙", "김수", "कप", "שה", "สม", "😎🎉"])
def test_each_script_has_its_letters(pair):
    """Letters that no font has would both be drawn as the same box, or as nothing."""
    card = card_of(finished(goal=1))
    one, other = (drawn(replace(card, rows=(Row((f"Ana {letter}",)),))) for letter in pair)
    assert one != other


def test_a_name_is_never_markup_and_a_long_one_stays_on_the_page():
    names = ('#panic() ] *"$\\', "﷽" * 40)
    drawn(replace(card_of(finished(goal=1)), sign=names[1], line=names[0], rows=(Row(names),)))


async def test_a_result_is_drawn_once_for_all_nodes_and_is_its_links_preview(start_node, connect):
    nodes = [await start_node(), await start_node()]
    ana, beto = await connect("Ana"), await connect("Beto", node=nodes[1])
    await deal([ana, beto], ONE_HAND)
    match = ana.table.match
    with refused("not_found"):
        await ana.api.match_picture(match)
    assert (await preview(nodes[0], f"/m/{match}"))[0] == "Repasa esta partida de dominó"
    await play_out([ana, beto])

    (picture,) = set(
        await asyncio.gather(*(ana.api.match_picture(match, lang="pt") for _ in "123"))
    )
    title, shown = await preview(nodes[1], f"/m/{match}?lang=pt")
    assert (shown, "Ana & Bot" in title) == (picture, True)
    assert [core_of(node).get(Painter).drawn for node in nodes] == [1, 0]
    assert await ana.api.match_picture(match, lang="en") != picture


async def test_a_picture_follows_a_rename_a_ban_and_a_deletion(node, connect):
    ana, beto, marta = await connect("Ana"), await connect("Beto"), await moderator_on(node)
    await deal([ana, beto], ONE_HAND)
    match = (await play_out([ana, beto]))[0].match
    seen = [await preview(node, f"/m/{match}")]
    await ana.send("player.rename", name="Anita")
    seen.append(await preview(node, f"/m/{match}"))
    await marta.moderation.sanction("ban", "name", player=ana.player)
    seen.append(await preview(node, f"/m/{match}"))
    await beto.api.delete_me()
    seen.append(await preview(node, f"/m/{match}"))
    names = [set(re.findall("Ana|Anita|Beto", title)) for title, _ in seen]
    assert names == [{"Ana", "Beto"}, {"Anita", "Beto"}, {"Beto"}, set()]
    assert len({picture for _, picture in seen}) == len(seen)


async def test_a_daily_score_is_seen_only_once_shared_and_spoils_nothing(node, connect):
    ana = await connect("Ana")
    with refused("not_found"):
        await ana.api.share_daily(MODE)
    await finish(ana)
    shared = await ana.api.share_daily(MODE)
    assert (await ana.api.my_data()).shared_scores == (await ana.api.share_daily(MODE),)
    card = await core_of(node).get(Cards).of_score(shared.share, "en")
    percent = (await ana.api.daily(MODE)).mine.percent
    assert float(card.sign.rstrip("%")) == pytest.approx(percent, abs=0.05)
    assert (set(card.tiles), card.rows, len(card.marks)) == ({()}, (Row(("Ana",)),), 8)
    _, shown = await preview(node, f"/daily/{MODE}?score={shared.share}")
    assert shown == await Api(node.url).score_picture(shared.share)
    await ana.api.delete_me()
    with refused("not_found"):
        await Api(node.url).score_picture(shared.share)


async def test_what_a_program_played_is_labelled(node, connect):
    ana, cards = await connect("Ana"), core_of(node).get(Cards)
    await finish(await connect(token=ana.token, program=True))
    card = await cards.of_score((await ana.api.share_daily(MODE)).share, "en")
    assert card.caption == "(program) Ana"
    record = finished(mode="duplas")
    players = (RecordedPlayer(player="0", program=True), *record.players[1:])
    caption = card_of(record.model_copy(update={"players": players})).caption
    assert "(program) Seat 0 & Seat 2" in caption


async def test_a_groups_link_shows_its_tally(node, connect):
    group = await (await connect("Ana")).api.create_group("Los primos")
    assert await preview(node, f"/g/{group.id}") == ("Los primos · Ana 0", await group.picture())
    assert (await preview(node, "/g/%00?hand=x"))[0] == "Nuestra mesa de dominó"
