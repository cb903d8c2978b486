import re
from random import Random

import pytest

from dobleseis import game as kit
from dobleseis.engine.rules.presets import PRESETS
from dobleseis.game import MODES, BadDeal, BadRecord, BadRules, Game, IllegalMove, View, replay


@pytest.mark.parametrize("mode", MODES)
def test_any_game_is_played_recorded_and_replayed(mode, tmp_path):
    rng, goal = Random(0), Game(mode).rules.goal
    game = Game(mode, seed=1, **({"goal": max(goal // 3, 2)} if goal else {}))
    result = game.play_out(kit.club, lambda view: rng.choice(view.legal))
    assert (game.finished, game.turn, game.view(0).result) == (True, None, result)
    (file := tmp_path / "match.json").write_text(game.record().model_dump_json())
    positions = list(replay(file))
    assert len(positions) == sum(1 + len(hand.moves) for hand in game.record().hands)
    assert positions[-1].result == result


@pytest.mark.parametrize("preset", PRESETS)
def test_a_view_has_no_tile_of_another_seat_or_of_the_stock(preset):
    game = Game(**PRESETS[preset].model_dump(), seed=preset)
    game.deal()
    while game.turn is not None:
        view = game.view()
        laid = {made.move.split()[0] for made in view.moves if kit.halves(made.move)}
        assert set(re.findall(r"\d+-\d+", repr(view))) == {*view.tiles, *laid}
        game.play(kit.simple(view))


async def test_a_snapshot_is_the_view_that_the_same_position_has_offline(connect):
    player, seen = await connect(), []
    await player.create_table({"mode": "dominicano", "goal": 80}, bot="simple")
    table = await player.play(lambda view: seen.append(view) or kit.club(view))
    offline = [at.view() for at in replay(await player.api.record(table.match)) if at.turn == 0]
    for online, view in zip(seen, offline, strict=True):
        for field in View.__annotations__:
            assert getattr(online, field) == getattr(view, field), field


def test_a_seed_repeats_the_deals_and_a_copy_goes_its_own_way():
    game = Game(seed=7)
    game.deal()
    dealt, fork = game.tiles, game.copy()
    assert fork.play_out(kit.simple) == Game(seed=7).play_out(kit.simple)
    assert (game.tiles, game.finished) == (dealt, False)
    assert Game(seed=8).play_out(kit.simple) != fork.result


def test_maestro_always_answers_a_position_with_the_same_legal_move():
    game = Game(seed=3)
    game.deal()
    while len(game.legal) < 3:
        game.play(game.legal[0])
    assert kit.maestro(game.view()) == kit.maestro(game.view()) in game.legal


def test_a_chosen_deal_leaves_the_other_tiles_as_the_stock():
    game = Game("compra")
    hands = [[f"6-{low}" for low in range(7)], [*(f"5-{low}" for low in range(6)), "0-0"]]
    game.deal(hands)
    assert (game.turn, list(game.tiles[1]), game.view().stock_count) == (0, hands[1], 14)
    game.play("6-6")
    game.play("draw")
    assert kit.lacking(game.view(0)) == [set(), {6}]
    assert (kit.ends_after(game.view(0), "6-2 L"), kit.halves("draw")) == ((2, 6), ())


def test_what_the_rules_refuse_is_explained_and_changes_nothing(tmp_path):
    with pytest.raises(BadRules, match="no option 'gaol'"):
        Game(gaol=100)
    game = Game(seed=1)
    with pytest.raises(IllegalMove, match="deal one"):
        game.view()
    with pytest.raises(BadDeal, match="1 seats"):
        game.deal([["6-6"]])
    game.deal()
    before = game.view()
    with pytest.raises(IllegalMove, match="may not pass"):
        game.play("pass")
    with pytest.raises(ValueError, match="not this seat's turn"):
        kit.club(game.view((game.turn + 1) % 4))
    for seat in (-1, 4):
        with pytest.raises(ValueError, match="seats are 0 to 3"):
            game.view(seat)
    with pytest.raises(ValueError, match="at least one bot"):
        game.play_out()
    with pytest.raises(ValueError, match="needs the seats' tiles"):
        Game("compra").deal(stock=["6-6"])
    assert game.view() == before
    (file := tmp_path / "empty.json").touch()
    with pytest.raises(BadRecord):
        next(replay(file))


def test_a_records_json_is_replayed_as_text_too():
    game = Game("duplas", seed=1, goal=1)
    result = game.play_out(kit.simple)
    assert list(replay(game.record().model_dump_json()))[-1].result == result
