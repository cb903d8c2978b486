import aiohttp
import pytest

from dobleseis.engine.protocol import review
from dobleseis.features.analysis import reviews
from dobleseis.features.history import routes as history_routes
from dobleseis.infra.limits import RateLimit
from tests.bots.workers import BACKGROUND_NICENESS, COMPILING_S, workers
from tests.harness.waiting import until
from tests.review.stored import stored_matches


async def call(method, node, match):
    url = f"{node.url}/api/matches/{match}/review"
    async with aiohttp.request(method, url) as answer:
        return answer.status, await answer.json()


async def test_a_review_asked_of_one_node_is_followed_on_another_and_then_cached(start_node, store):
    first, second = await start_node(), await start_node()
    (match,) = await stored_matches(store)
    assert (await call("GET", second, match))[0] == 404
    assert await call("POST", first, match) == (202, {"done": 0, "total": 0, "review": None})
    assert (await call("POST", second, match))[0] == 202

    async def finished():
        status, body = await call("GET", second, match)
        assert status in (200, 202)
        return status == 200 and body

    body = await until(finished, COMPILING_S)
    assert body["done"] == body["total"] == sum(len(s["choices"]) for s in body["review"]["seats"])
    (worker,) = workers()
    assert worker.nice() == BACKGROUND_NICENESS
    await first.stop()
    assert await call("POST", second, match) == (200, body)
    assert workers() == []
    (key,) = await store.call("KEYS", "review:*")
    assert await store.call("TTL", key) > 86_400


async def test_a_review_whose_worker_or_node_is_gone_may_be_asked_for_again(start_node, store):
    first, second = await start_node(), await start_node()
    (match,) = await stored_matches(store)

    async def forgotten():
        return (await call("GET", second, match))[0] == 404

    await call("POST", first, match)
    (worker,) = await until(workers)
    worker.kill()
    await until(forgotten)
    assert (await call("POST", first, match))[0] == 202
    (key,) = await store.call("KEYS", "review:*")
    assert 0 < await store.call("TTL", key) <= 10
    await first.stop()
    assert await forgotten()


async def test_a_node_that_stops_gives_up_its_review_before_it_ends_the_worker(
    start_node, store, caplog
):
    node = await start_node()
    (match,) = await stored_matches(store)
    await call("POST", node, match)
    await until(workers)
    await node.stop()
    assert await store.call("KEYS", "review:*") == []
    assert "failed" not in caplog.text


async def test_only_new_reviews_count_against_an_address(start_node, store, monkeypatch):
    monkeypatch.setattr(reviews, "NEW_REVIEWS", RateLimit("reviews", most=2, window_s=600))
    node = await start_node(rate_limits=True)
    a, b, c = await stored_matches(store, 3)
    statuses = [(await call("POST", node, match))[0] for match in (a, a, "none", a, b, c, b)]
    assert [status // 10 for status in statuses] == [20, 20, 40, 20, 20, 42, 20]


async def test_a_node_takes_on_only_so_many_reviews(node, store, monkeypatch):
    monkeypatch.setattr(reviews, "MOST_WAITING", 1)
    a, b = await stored_matches(store, 2, goal=200)
    await call("POST", node, a)
    assert (await call("POST", node, b))[1]["code"] == "unavailable"


async def test_an_endless_match_is_not_reviewed(node, store, monkeypatch):
    monkeypatch.setattr(review, "MOST_MOVES_REVIEWED", 10)
    (match,) = await stored_matches(store)
    assert (await call("POST", node, match))[1]["code"] == "too_large"


@pytest.mark.parametrize("match", ["0" * 24, "a:claim", "%C3%B1", "%FF"])
@pytest.mark.parametrize("method", ["GET", "POST"])
async def test_there_is_no_review_of_a_match_that_is_not_in_the_archive(node, method, match):
    status, body = await call(method, node, match)
    assert (status, body["code"]) == (404, "not_found")


async def test_a_file_is_reviewed_apart_from_the_match_that_it_names(node, store):
    (match,) = await stored_matches(store)
    async with aiohttp.request("GET", f"{node.url}/api/matches/{match}") as answer:
        record = await answer.read()

    async def post(data):
        async with aiohttp.request("POST", f"{node.url}/api/review", data=data) as answer:
            return answer.status, await answer.json()

    assert await post(record) == (202, {"done": 0, "total": 0, "review": None})
    assert (await post(record))[0] == 202
    assert len(await store.call("KEYS", "review:*")) == 1
    assert (await call("GET", node, match))[0] == 404
    assert (await post(record[:-20]))[1]["code"] == "bad_record"
    assert (await post(record + b" " * 2**18))[1]["code"] == "too_large"


async def test_asking_about_an_endless_match_counts_against_the_address(
    start_node, store, monkeypatch
):
    monkeypatch.setattr(review, "MOST_MOVES_REVIEWED", 10)
    monkeypatch.setattr(reviews, "NEW_REVIEWS", RateLimit("reviews", most=2, window_s=600))
    node = await start_node(rate_limits=True)
    (match,) = await stored_matches(store)
    assert [(await call("POST", node, match))[0] for _ in range(3)] == [413, 413, 429]


async def test_only_long_records_count_against_the_address(start_node, store, monkeypatch):
    monkeypatch.setattr(history_routes, "LONG_RECORDS", RateLimit("long", most=1, window_s=60))
    node = await start_node(rate_limits=True)
    (match,) = await stored_matches(store)

    async def status():
        async with aiohttp.request("GET", f"{node.url}/api/matches/{match}") as answer:
            return answer.status

    assert [await status(), await status()] == [200, 200]
    monkeypatch.setattr(history_routes, "HANDS_OF_A_LONG_RECORD", 1)
    assert [await status(), await status()] == [200, 429]


async def test_without_numba_a_review_is_refused_with_the_cause(node, store, monkeypatch):
    monkeypatch.setattr(reviews, "has_numba", lambda: False)
    (match,) = await stored_matches(store)
    status, body = await call("POST", node, match)
    assert (status, body["details"]["reason"]) == (503, "no_reviews")
