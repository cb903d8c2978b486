"""Puzzles as a program meets them."""

import asyncio
from datetime import date, timedelta

import aiohttp
import pytest

from dobleseis.client import Api, Refused
from dobleseis.engine.rules.modes import parse_rules
from dobleseis.engine.table.results.ratings import PROVISIONAL_GAMES
from dobleseis.features.puzzles import collection, schema, service
from dobleseis.infra.limits import PUZZLE_MOVES
from tests.harness.postgres import on_both_databases
from tests.infra.test_backup_of_both import load, saved
from tests.moderation.scenes import core_of
from tests.puzzles.plain_solver import sure_moves

PROBLEMS = list(collection.of_mode("dominicano").values())


def wrong_move(problem):
    return next(move for move, _ in problem.position.options() if move != problem.best)


async def refusal(call):
    with pytest.raises(Refused) as refused:
        await call
    return refused.value.code


@pytest.mark.parametrize("mode", collection.PUZZLE_MODES)
async def test_what_is_served_is_enough_to_work_out_the_answer(node, connect, mode):
    headers = {"Authorization": f"Bearer {(await connect()).token}"}
    async with aiohttp.ClientSession(node.url, headers=headers, raise_for_status=True) as http:
        puzzle = await (await http.get("/api/puzzles/next", params={"mode": mode})).json()
        assert (puzzle["rules"]["mode"], puzzle["seat"]) == (mode, 0)
        assert not {"best", "themes", "explanation"} & puzzle.keys()
        rules = parse_rules(puzzle["rules"])
        (move,) = sure_moves(rules, puzzle["tiles"], puzzle["opener"], puzzle["moves"])
        assert move in puzzle["legal"]
        answer = await http.post(f"/api/puzzles/{puzzle['puzzle']}/answer", json={"move": move})
        assert (await answer.json()).items() >= {"correct": True, "best": move}.items()


@on_both_databases
async def test_only_a_first_answer_counts_on_whichever_node(start_node, connect):
    first, second = await start_node(), await start_node()
    guest = await connect(node=first)
    apis = [guest.api, Api(second.url, guest.token, program=False)]
    failed, solved = PROBLEMS[:2]

    verdict = await apis[0].answer_puzzle(failed.id, wrong_move(failed))
    assert (verdict.correct, verdict.counted, verdict.best) == (False, True, failed.best)
    assert verdict.solver.rating == 1500 + verdict.mine.points < 1500
    again = await apis[1].answer_puzzle(failed.id, failed.best)
    assert (again.correct, again.counted) == (True, False)
    assert (again.mine, again.solver) == (verdict.mine, verdict.solver)

    race = await asyncio.gather(*(api.answer_puzzle(solved.id, solved.best) for api in apis * 3))
    assert sum(each.counted for each in race) == 1
    after = (await apis[1].puzzle(solved.id)).solver
    assert (after.answered, after.solved) == (2, 1)
    assert after.rating == verdict.solver.rating + race[0].mine.points > verdict.solver.rating
    assert (await apis[0].next_puzzle("duplas")).solver.answered == 0


async def test_a_puzzle_is_played_out_to_the_win(connect):
    api = (await connect()).api
    problem = next(each for each in PROBLEMS if "long" in each.themes)
    moves = [problem.best]
    while not (playout := (await api.answer_puzzle(problem.id, *moves)).playout).end:
        tried = (await api.answer_puzzle(problem.id, *moves, playout.legal[0])).playout
        moves.append(tried.wrong.better if tried.wrong else playout.legal[0])
    assert len(moves) > 1
    assert playout.wrong is None
    assert playout.end.result.winner in (0, 2)


async def test_a_tile_on_either_of_two_equal_ends_is_one_move_however_it_is_written(connect):
    problem = next(each for each in PROBLEMS if len(set(each.position.ends)) == 1)
    written = f" [{problem.best[2]}|{problem.best[0]}] Right"
    verdict = await (await connect()).api.answer_puzzle(problem.id, written)
    assert verdict.correct
    assert verdict.playout.moves[0] == problem.best.replace("L", "R")


async def test_a_move_that_cannot_be_made_is_no_answer(node, connect):
    api, problem = (await connect()).api, PROBLEMS[0]
    wrong = wrong_move(problem)
    for moves in (["pass"], ["9-9 L"], ["?"], [""], [problem.best] * 2, [wrong, problem.best]):
        assert await refusal(api.answer_puzzle(problem.id, *moves)) == "illegal_move"
    assert await refusal(api.answer_puzzle(problem.id, *[wrong] * 9)) == "bad_message"
    assert await refusal(api.answer_puzzle("nothing", wrong)) == "not_found"
    assert await refusal(api.next_puzzle("cinco")) == "not_found"
    assert await refusal(api.next_puzzle("duplas", "luck")) == "bad_message"
    assert await refusal(Api(node.url).answer_puzzle(problem.id, wrong)) == "bad_token"
    assert (await api.puzzle(problem.id)).mine is None


async def test_next_stays_until_it_is_answered_and_never_comes_again(
    start_node, connect, monkeypatch
):
    few = {problem.id: problem for problem in PROBLEMS[:12]}
    monkeypatch.setattr(collection, "of_mode", lambda mode: few)
    api, seen = (await connect()).api, []
    themed = await api.next_puzzle("dominicano", "passes")
    assert "passes" in few[themed.puzzle].themes
    for _ in few:
        puzzle = await api.next_puzzle("dominicano")
        assert await api.next_puzzle("dominicano") == puzzle
        await api.answer_puzzle(puzzle.puzzle, puzzle.legal[0])
        seen.append(puzzle.puzzle)
    assert sorted(seen) == sorted(few)
    assert await refusal(api.next_puzzle("dominicano")) == "not_found"


async def test_puzzles_follow_a_rating_and_only_a_settled_solver_moves_theirs(connect, monkeypatch):
    monkeypatch.setattr(service, "RATINGS_KEPT_S", 0)
    api = (await connect()).api
    for number in range(PROVISIONAL_GAMES + 1):
        puzzle = await api.next_puzzle("dominicano")
        assert abs(puzzle.rating - puzzle.solver.rating) < 100
        await api.answer_puzzle(puzzle.puzzle, collection.find(puzzle.puzzle).best)
        after = await api.puzzle(puzzle.puzzle)
        assert (after.rating < puzzle.rating) == (number == PROVISIONAL_GAMES)
    assert after.solver.rating > 1700
    assert not after.solver.provisional


async def test_the_puzzle_of_the_day_is_everyones_and_needs_no_token(node, connect):
    api = (await connect()).api
    anyones = await Api(node.url).puzzle_of_the_day("duplas")
    assert (anyones.rules.mode, anyones.mine, anyones.solver) == ("duplas", None, None)
    verdict = await api.answer_puzzle(anyones.puzzle, anyones.legal[0])
    assert (await api.puzzle_of_the_day("duplas")).mine == verdict.mine


@pytest.mark.parametrize("mode", collection.PUZZLE_MODES)
def test_no_puzzle_of_the_day_comes_twice_in_three_years(mode):
    days = [date(2027, 1, 1) + timedelta(days) for days in range(3 * 365)]
    assert len({collection.of_day(mode, day).id for day in days}) == len(days)


async def test_answers_stay_on_registering_are_exported_and_go_with_their_player(node, connect):
    api, problem = (await connect()).api, PROBLEMS[0]
    verdict = await api.answer_puzzle(problem.id, problem.best)
    await api.register("Altagracia", "a long password")
    data = (await api.my_data()).puzzles
    assert (data.answers, data.ratings) == ((verdict.mine,), (verdict.solver,))

    await api.delete_me("a long password")
    for table in (schema.answers, schema.solvers):
        rows = await core_of(node).journal.read(lambda sql, t=table: sql.execute(t.select()).all())
        assert rows == []


async def test_a_backup_keeps_answers_and_ratings(node, connect, start_node, store, tmp_path):
    player, problem = await connect(), PROBLEMS[0]
    await player.api.answer_puzzle(problem.id, problem.best)
    before, backup = await player.api.puzzle(problem.id), await saved(core_of(node))
    await player.close()
    await start_node.nodes.pop().stop()
    await store.call("FLUSHALL")
    await load(store, backup, url := f"sqlite:///{tmp_path}/new.sqlite")
    restored = await start_node(database_url=url)
    assert await Api(restored.url, player.token).puzzle(problem.id) == before


async def test_a_player_past_the_limit_is_refused(start_node, connect):
    node = await start_node(rate_limits=True)
    player, problem = await connect(), PROBLEMS[0]
    await core_of(node).rate_limiter.spend(PUZZLE_MOVES, player.player, PUZZLE_MOVES.most)
    assert await refusal(player.api.answer_puzzle(problem.id, problem.best)) == "rate_limited"
