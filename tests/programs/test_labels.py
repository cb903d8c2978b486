"""Where the label shows, and what it keeps a program out of."""

import pytest

from dobleseis.cli.score_sheet import score_sheet
from dobleseis.client import Api, Client
from dobleseis.engine.bots.simple import simple
from dobleseis.features.play import bot_pool
from dobleseis.features.puzzles import collection
from dobleseis.infra import limits
from dobleseis.infra.workers import WorkerLost, WorkerPool
from tests.friends.test_friends import befriend
from tests.harness.nodes import NEVER
from tests.harness.tables import (
    ONE_HAND,
    deal,
    next_to_move,
    party,
    play_out,
    ranked_table,
    refused,
)
from tests.harness.waiting import until
from tests.history.ending import PASSWORD, end, four_accounts, new_account, people_of
from tests.history.finishes import finish_of

CHOICE_OF_BOT = "dobleseis.features.matchmaking.programs.bot_that_can_play"
RANKED = ("clasificatoria", "duplas")


def labels(seats):
    return [seat.program for seat in seats]


async def leaders(read):
    return {leader.player for leader in (await read("duplas")).leaders}


async def test_the_python_client_makes_a_program_that_cannot_shed_its_label(node, connect):
    async with Client(node.url, "Pesado") as program:
        await program.api.register("Pesado", PASSWORD)
    signed_in = await Api(node.url, program=False).sign_in("Pesado", PASSWORD)
    disguised, person = await connect(token=signed_in.token, program=False), await connect()
    await deal([person, disguised], ONE_HAND)
    table, _ = await play_out([person, disguised])
    record = await person.api.record(table.match)
    (past,) = (await person.api.history(person.player)).matches
    for seats in (table.seats, record.players, past.seats):
        assert labels(seats) == [False, True, False, False]
    assert (await person.api.profile(disguised.player)).program
    assert "Pesado is a program" in score_sheet("", record).lines


async def test_a_seat_is_labelled_once_a_program_moves_from_it_and_stays_so(connect):
    person = await connect()
    await person.create_table({"mode": "duplas", "goal": 5}, bot="simple")
    program = await connect(token=person.token, program=True)
    turn = await program.my_turn()
    assert not turn.seats[0].program
    await program.move(turn.legal[0])
    await person.send("player.rename", name="Otra")
    await connect(token=person.token)
    table = await person.play_out()
    assert (await person.api.record(table.match)).players[0].program
    await person.leave()
    assert not (await person.create_table(ONE_HAND)).seats[0].program


async def test_a_program_cannot_move_for_a_person_in_clasificatoria(people, connect):
    person = await next_to_move(await ranked_table(people))
    program = await connect(token=person.token, program=True)
    with refused("not_allowed") as caught:
        await program.move((await program.my_turn()).legal[0])
    assert caught.value.details["reason"] == "people_only"
    await person.move(person.table.legal[0])


async def test_programs_meet_programs_while_people_wait(start_node, connect, store):
    await start_node(fill_after_ms=NEVER, mix_after_ms=0)
    people = [await connect(token=each.token) for each in (await four_accounts(store))[:3]]
    accounts = [await new_account(store, f"Motor{number}") for number in range(4)]
    programs = [await connect(token=each.token, program=True) for each in accounts]
    for player in (*people, *programs[:3]):
        await player.join_queue(*RANKED)
    assert (await people[0].api.lobby()).searching == 3
    await programs[3].join_queue(*RANKED)
    table, *_ = await play_out(programs)
    assert labels(table.seats) == [True] * 4
    assert all(person.queue and not person.table for person in people)
    api = people[0].api
    assert await leaders(api.program_leaderboard) == {each.player for each in programs}
    assert await leaders(api.leaderboard) == set()


async def test_a_lone_program_gets_each_bot_in_turn_at_full_speed(start_node, connect, store):
    """A person's pauses would outlast the test."""
    await start_node(bot_delay_ms=NEVER, hand_pause_ms=NEVER, rate_limits=True)
    accounts = await four_accounts(store)
    await end(store, finish_of(people_of(accounts), "clasificatoria", mode="duplas"))
    program = await connect(token=accounts[0].token, program=True)
    as_person = (await program.api.profile(program.player)).modes
    met, points = [], 1500
    for _ in range(2):
        await program.join_queue(*RANKED)
        table = await program.play_out()
        met.append({seat.bot for seat in table.seats})
        (change,) = table.ratings
        assert change.before == points != change.after
        points = change.after
    board = await program.api.program_leaderboard("duplas")
    assert [(each.rating, each.games) for each in board.leaders] == [(points, 2)]
    boards = [board, await program.api.program_leaderboard("cubano")]
    assert [[bot.rating for bot in each.bots] for each in boards] == [
        [1050, 1500, 1750],
        [1300, 1500, 1700],
    ]
    await program.join_queue(*RANKED)
    met.append({seat.bot for seat in (await program.seated()).seats})
    assert met == [{None, "simple"}, {None, "club"}, {None, "maestro"}]

    await program.leave()
    profile = await program.api.profile(program.player)
    assert (profile.program, profile.modes) == (False, as_person)
    assert profile.as_program["duplas"].rating < points
    assert (await program.api.me()).cooldown_until is None


@pytest.mark.parametrize("fails", [False, True], ids=["slow", "lost"])
async def test_a_match_is_rated_only_if_maestro_made_its_own_moves(
    connect, store, monkeypatch, fails
):
    asked = []

    async def think(_pool, _job, view, _seed, **_waits):
        asked.append(view)
        if fails:
            raise WorkerLost
        return simple(view)

    monkeypatch.setattr(WorkerPool, "run", think)
    monkeypatch.setattr(CHOICE_OF_BOT, lambda _: "maestro")
    # A table of people would not wait for it at all.
    monkeypatch.setattr(bot_pool, "LOADING_S", 0)
    program = await connect(token=(await new_account(store, "Motor")).token, program=True)
    await program.join_queue(*RANKED)
    table = await program.play_out()
    (change,) = table.ratings
    assert asked
    assert (table.unrated, change.before == change.after) == (fails, fails)
    assert await leaders(program.api.program_leaderboard) == (set() if fails else {program.player})


async def test_a_program_is_online_to_friends_only_on_an_account_of_its_own(connect):
    friend, person, own = await connect(), await connect(), await connect(program=True)
    for other in (person, own):
        await befriend(friend, other)
    await connect(token=person.token, program=True)

    async def online_are(*players):
        online = {each.player for each in (await friend.api.friends()).friends if each.online}
        return online == {each.player for each in players}

    assert await online_are(person, own)
    await person.close()
    await until(lambda: online_are(own))


async def test_a_programs_socket_has_a_rate_of_its_own(start_node, connect, monkeypatch):
    monkeypatch.setattr(limits, "MESSAGE_BURST", 10)
    monkeypatch.setattr(limits, "MESSAGES_A_SECOND", 0.001)
    monkeypatch.setattr(limits, "PROGRAM_MESSAGES_A_SECOND", 10**9)
    await start_node(rate_limits=True)
    for program, last in ((True, "pong"), (False, "error")):
        player = await connect(program=program)
        answers = [await player.send("ping") for _ in range(12)]
        assert answers[-1][-1]["type"] == last


async def test_a_party_is_ranked_only_if_both_are_people_or_both_programs(connect, store):
    ana, beto, caro, _ = await four_accounts(store)
    first, second = [await connect(token=each.token, program=True) for each in (ana, beto)]
    person = await connect(token=caro.token)
    await party(first, person)
    with refused("not_allowed") as caught:
        await first.join_queue(*RANKED)
    assert caught.value.details["reason"] == "mixed_party"
    await person.leave_party()
    await party(first, second)
    await first.join_queue(*RANKED)
    assert labels((await second.seated()).seats) == [True, False, True, False]


async def test_an_account_becomes_a_programs_only_by_password_and_if_unrated(node, connect, store):
    accounts = await four_accounts(store)
    await end(store, finish_of(people_of(accounts), "clasificatoria"))
    with refused("wrong_state"):
        await Api(node.url, accounts[0].token).become_program(PASSWORD)
    player = await connect(token=(await new_account(store, "Motor")).token)
    with refused("bad_credentials"):
        await player.api.become_program("a wrong guess")
    await player.api.become_program(PASSWORD)
    assert (await player.api.me()).program
    assert (await player.create_table(ONE_HAND)).seats[0].program


async def test_a_try_that_a_program_began_gets_a_percentage_and_no_place(connect):
    person = await connect()
    program = await connect(token=person.token, program=True)
    await program.play_daily("duplas")
    await program.move((await program.my_turn()).legal[0])
    await program.leave()
    await program.close()
    assert not (await person.play_daily("duplas")).seats[0].program
    await person.play_out()
    day = await person.api.daily("duplas")
    assert (day.mine.finished, day.players, day.everyone.place) == (True, 0, None)
    assert 0 <= day.mine.percent <= 100
    assert [each.program for each in (await person.api.my_data()).daily] == [True]


async def test_a_programs_answer_to_a_puzzle_moves_no_rating(node, store):
    account = await new_account(store, "Ana")
    program, person = (Api(node.url, account.token, program=flag) for flag in (True, False))
    asked = await program.next_puzzle("dominicano")
    verdict = await program.answer_puzzle(asked.puzzle, collection.find(asked.puzzle).best)
    assert (verdict.correct, verdict.counted, verdict.mine.points) == (True, False, 0)
    following = await person.next_puzzle("dominicano")
    assert (following.puzzle != asked.puzzle, following.solver.answered) == (True, 0)
    best = collection.find(following.puzzle).best
    assert (await person.answer_puzzle(following.puzzle, best)).solver.rating > 1500
