import aiohttp
import pytest

from dobleseis.client import Api
from dobleseis.errors import Refused
from tests.history.ending import (
    PASSWORD,
    dump,
    end,
    four_accounts,
    new_account,
    new_guest,
    people_of,
    start_cooldown,
)
from tests.history.finishes import finish_of


async def code_of(attempt):
    with pytest.raises(Refused) as refused:
        await attempt
    return refused.value.code


async def test_a_guest_becomes_an_account_and_keeps_its_history(node, store):
    guest = await new_guest(store, "Ana")
    player = guest.person.player
    await end(store, finish_of((guest.person, None, None, None), "rapida"))
    api = Api(node.url, guest.token)
    account = await api.register(" Ana  Jose\u0301 🎲", PASSWORD)
    assert (account.player, account.name) == (player, "Ana José 🎲")
    assert await code_of(Api(node.url, guest.token).me()) == "bad_token"
    me = await api.me()
    assert (me.player, me.name, me.account, me.cooldown_until) == (player, account.name, True, None)
    assert (await api.profile(player)).modes["dominicano"].wins == 1
    assert await code_of(api.register("Eva", PASSWORD)) == "already_registered"


@pytest.mark.parametrize(
    ("username", "password", "code"),
    [
        ("Веtо", PASSWORD, "name_taken"),
        ("Bot Club", PASSWORD, "bad_name"),
        ("Ana", "7 chars", "bad_password"),
        ("Ana", "x" * 257, "bad_password"),
        ("Ana", "x" * 5000, "too_large"),
    ],
    ids=lambda text: text[:12],
)
async def test_a_refused_registration_leaves_the_guest_as_it_was(
    node, store, username, password, code
):
    await new_account(store, "Beto")
    api = Api(node.url, (await new_guest(store, "Eva")).token)
    before = await api.me()
    assert await code_of(api.register(username, password)) == code
    assert await api.me() == before


async def test_each_device_has_its_own_token(node, store):
    phone = Api(node.url, (await new_account(store, "Ana")).token)
    laptop = Api(node.url)
    assert await code_of(laptop.sign_in("Ana", "not the password")) == "bad_credentials"
    assert await code_of(laptop.sign_in("Nobody", PASSWORD)) == "bad_credentials"
    assert await code_of(laptop.sign_in("\ufdfa" * 500, PASSWORD)) == "bad_credentials"
    token = (await laptop.sign_in("ana ", PASSWORD)).token
    assert await laptop.me() == await phone.me()
    await laptop.sign_out()
    assert await code_of(Api(node.url, token).me()) == "bad_token"
    assert (await phone.me()).name == "Ana"


async def test_changing_the_password_signs_out_the_other_devices(node, store):
    phone, laptop = Api(node.url, (await new_account(store, "Ana")).token), Api(node.url)
    await laptop.sign_in("Ana", PASSWORD)
    assert await code_of(phone.change_password("wrong", "a new one")) == "bad_credentials"
    assert await code_of(phone.change_password(PASSWORD, "short")) == "bad_password"
    await phone.change_password(PASSWORD, "a new one")
    assert await code_of(laptop.me()) == "bad_token"
    assert await code_of(laptop.sign_in("Ana", PASSWORD)) == "bad_credentials"
    assert (await laptop.sign_in("Ana", "a new one")).player == (await phone.me()).player


async def test_my_data_holds_every_match_and_no_secret(node, store, monkeypatch):
    monkeypatch.setattr("dobleseis.features.history.service.EXPORT_BATCH", 2)
    four = await four_accounts(store)
    queues = (None, "rapida", "clasificatoria", None, "clasificatoria")
    played = [await end(store, finish_of(people_of(four), queue)) for queue in queues]
    await start_cooldown(store, four[0].person.player, 4_000_000_000_000)
    data = await Api(node.url, four[0].token).my_data()
    assert [past.match for past in data.matches] == [finish.match for finish in reversed(played)]
    assert [partner.name for partner in data.partners] == ["Caro"]
    assert (len(data.ratings["dominicano"]), len(data.devices)) == (2, 1)
    assert data.cooldown_until == 4_000_000_300_000
    assert "argon2" not in repr(data)


async def test_deleting_needs_the_password_and_frees_the_name(node, store):
    four = await four_accounts(store)
    finish = await end(store, finish_of(people_of(four)))
    ana, player = Api(node.url, four[0].token), four[0].person.player
    assert await code_of(ana.delete_me()) == "bad_credentials"
    await ana.delete_me(PASSWORD)
    assert await code_of(ana.profile(player)) == "not_found"
    assert await code_of(ana.sign_in("Ana", PASSWORD)) == "bad_credentials"
    names = [each.name for each in (await ana.record(finish.match)).players]
    assert names == ["", "Beto", "Caro", "Davi"]
    assert player not in await dump(store)
    heir = Api(node.url, (await new_guest(store, None)).token)
    assert (await heir.register("Ana", PASSWORD)).player != player


async def test_a_guest_deletes_itself_with_no_body_and_spares_a_namesake(node, store):
    guest = await new_guest(store, "Ana")
    await new_account(store, "Ana")
    headers = {"Authorization": f"Bearer {guest.token}"}
    async with aiohttp.request("DELETE", f"{node.url}/api/me", headers=headers) as response:
        assert response.status == 204
    assert guest.person.player not in await dump(store)
    assert await Api(node.url).sign_in("Ana", PASSWORD)


@pytest.mark.parametrize(
    "route",
    [
        "POST accounts",
        "DELETE sessions",
        "GET me",
        "PUT me/password",
        "GET me/recovery-code",
        "POST me/recovery-code",
        "GET me/data",
        "DELETE me",
    ],
)
async def test_ones_own_routes_need_a_token(node, route):
    method, path = route.split()
    for headers in ({}, {"Authorization": f"Bearer {'a' * 64}"}):
        async with aiohttp.request(method, f"{node.url}/api/{path}", headers=headers) as response:
            assert (response.status, (await response.json())["code"]) == (401, "bad_token")


async def test_a_malformed_body_is_refused_without_being_quoted(node):
    bodies = [b"", b"[]", b"\xff", b'{"username": 7, "password": "s3cret"}', b'{"username": "Ana"}']
    for body in [*bodies, rb'{"username": "\ud800", "password": "s3cret"}']:
        async with aiohttp.request("POST", f"{node.url}/api/sessions", data=body) as response:
            assert (response.status, (await response.json())["code"]) == (400, "bad_message")
            assert "s3cret" not in await response.text()


async def test_sign_in_is_throttled_and_says_for_how_long(start_node, store):
    await new_account(store, "Ana")
    api = Api((await start_node(rate_limits=True)).url)
    for _ in range(10):
        assert await code_of(api.sign_in("Ana", "wrong")) == "bad_credentials"
    with pytest.raises(Refused) as refused:
        await api.sign_in("Ana", PASSWORD)
    assert refused.value.code == "rate_limited"
    assert 0 < refused.value.details["retry_after_ms"] <= 900_000
