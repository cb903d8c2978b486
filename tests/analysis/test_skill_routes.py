"""Accuracies, from a match's end to the result screen, the profile, the download and deletion."""

from dataclasses import replace

import pytest

from dobleseis.client.api import Api
from dobleseis.engine.protocol.review import GRADER
from dobleseis.engine.rules.record import Record
from dobleseis.errors import Refused
from dobleseis.features.analysis import grader, reviews, storage
from dobleseis.features.analysis.findings import findings_in
from dobleseis.features.analysis.grader import Grader
from dobleseis.features.analysis.skill import storage as skill_storage
from dobleseis.features.analysis.skill.storage import graded_entry
from dobleseis.features.analysis.storage import GradedReviews
from dobleseis.infra.workers import LowestPriorityWorker
from tests.bots.workers import COMPILING_S
from tests.harness.postgres import on_both_databases
from tests.harness.waiting import until
from tests.history.ending import PASSWORD, end, everything, four_accounts, people_of, record_of
from tests.history.finishes import finish_of
from tests.moderation.scenes import core_of
from tests.rules.playing import proved_record


@pytest.fixture
async def four(store):
    return await four_accounts(store)


async def finished(store, four, goal=30, **fields):
    finish = finish_of(people_of(four), **fields)
    record = record_of(finish, Record.model_validate(proved_record(3, goal=goal)))
    await end(store, finish, record)
    return record


async def grade_here(node, monkeypatch):
    """Without the wait for a worker to start."""

    async def run(job, *arguments, timeout_s):
        return job(*arguments)

    core = core_of(node)
    monkeypatch.setattr(core.get(LowestPriorityWorker), "run", run)
    await core.journal.drain()
    await core.get(Grader).grade_backlog()


async def refusal(call):
    with pytest.raises(Refused) as refused:
        await call
    return refused.value


async def test_a_match_that_is_asked_about_is_graded_at_once_and_its_review_is_ready_on_any_node(
    start_node, store, four
):
    first, second = await start_node(), await start_node()
    record = await finished(store, four, queue="rapida")
    ana, beto = Api(first.url, four[0].token), Api(second.url, four[1].token)
    assert await ana.match_skill(record.match) is await beto.match_skill(record.match) is None
    hers = await until(lambda: ana.match_skill(record.match), COMPILING_S)
    his = await beto.match_skill(record.match)
    assert [hers, his] == [findings_in(record, (), False).skills[p.person.player] for p in four[:2]]
    assert hers.grader == GRADER
    review = await beto.review(record.match)
    assert [seat.accuracy for seat in review.seats[:2]] == [hers.accuracy, his.accuracy]
    assert sum(core_of(node).get(Grader).graded[False] for node in (first, second)) == 1
    assert await store.call("KEYS", "review:*") == []


@on_both_databases
async def test_only_its_owner_sees_a_private_match_in_a_profile(node, store, four, monkeypatch):
    public = await finished(store, four, goal=100, at=1_800_000_000_000)
    private = await finished(store, four, goal=100, queue=None, at=1_800_000_001_000)
    await grade_here(node, monkeypatch)
    ana, beto, player = (
        Api(node.url, four[0].token),
        Api(node.url, four[1].token),
        four[0].person.player,
    )
    own = await ana.skill(player, "dominicano")
    assert [point.match for point in own.points] == [public.match, private.match]
    assert own.work_on[0].example.match == private.match
    for other in (beto, Api(node.url)):
        seen = await other.skill(player, "dominicano")
        assert seen.accuracy == own.accuracy
        assert private.match not in repr(seen)
    assert (await ana.skill(player, "duplas")).accuracy is None
    assert (await refusal(ana.skill(player, "cinco"))).code == "not_found"


@on_both_databases
async def test_what_a_program_played_for_a_person_is_not_in_their_profile(
    node, store, four, monkeypatch
):
    ana = four[0] = replace(four[0], person=replace(four[0].person, program=True))
    record = await finished(store, four, goal=100, queue="rapida")
    await grade_here(node, monkeypatch)
    api = Api(node.url, ana.token)
    assert (await api.match_skill(record.match)).choices
    shown = [await api.skill(each.person.player, "dominicano") for each in four[:2]]
    assert [bool(skill.choices) for skill in shown] == [False, True]


async def test_another_graders_accuracies_stay_in_the_download_and_out_of_the_profile(
    node, store, four, monkeypatch
):
    record = await finished(store, four)
    await grade_here(node, monkeypatch)
    monkeypatch.setattr(skill_storage, "GRADER", GRADER + 1)
    ana = Api(node.url, four[0].token)
    assert (await ana.skill(four[0].person.player, "dominicano")).points == ()
    assert [(each.match, each.grader) for each in (await ana.my_data()).skill] == [
        (record.match, GRADER)
    ]


@on_both_databases
async def test_a_deleted_player_leaves_no_accuracy_even_from_a_late_grading(
    node, store, four, monkeypatch
):
    record = await finished(store, four)
    await grade_here(node, monkeypatch)
    await Api(node.url, four[0].token).delete_me(PASSWORD)
    late = graded_entry(findings_in(record, (), False).skills, listed=True)
    await core_of(node).journal.entries.append(late)
    assert four[0].person.player not in await everything(core_of(node))
    assert await Api(node.url, four[1].token).match_skill(record.match)


async def test_a_graded_review_goes_after_a_week_and_the_accuracy_stays(
    node, store, four, monkeypatch
):
    record = await finished(store, four)
    await grade_here(node, monkeypatch)
    kept = core_of(node).get(GradedReviews)
    await kept.remove_old()
    assert await kept.read(record.match)
    monkeypatch.setattr(storage, "KEPT_S", -60)
    await kept.remove_old()
    assert await kept.read(record.match) is None
    assert await Api(node.url, four[0].token).match_skill(record.match)


async def test_a_match_with_no_record_has_no_grade_to_wait_for(node, store, four):
    abandoned = await end(store, finish_of(people_of(four), abandoned=True))
    for match in (abandoned.match, "0" * 24, "a\0b"):
        assert (await refusal(Api(node.url, four[0].token).match_skill(match))).code == "not_found"


async def test_a_node_without_numba_promises_no_grade(node, store, four, monkeypatch):
    for module in (grader, reviews):
        monkeypatch.setattr(module, "has_numba", lambda: False)
    record = await finished(store, four)
    ana = Api(node.url, four[0].token)
    assert (await refusal(ana.match_skill(record.match))).details["reason"] == "no_reviews"
    assert (await ana.skill(four[0].person.player, "dominicano")).accuracy is None
