"""Recovery codes."""

import asyncio
import re

import pytest

from dobleseis.client import Api
from dobleseis.errors import Refused
from dobleseis.features.accounts import recovery_codes
from dobleseis.features.accounts.logins import Logins
from dobleseis.features.accounts.storage import People
from dobleseis.features.moderation.sanctions import Sanctions
from tests.history.ending import PASSWORD, dump, new_account, new_guest

NEW = "a new password"


async def code_of(attempt):
    with pytest.raises(Refused) as refused:
        await attempt
    return refused.value.code


async def ana_with_a_code(node, store):
    ana = Api(node.url, (await new_account(store, "Ana")).token)
    return ana, await ana.new_recovery_code(PASSWORD)


def test_a_code_copied_by_hand_is_the_same_code():
    kept = recovery_codes.digest("7K2M-X9QD-4RT1-W0HC-5NZV")
    for typed in (
        " 7k2m x9qd 4rtl wohc 5nzu\n",
        "7K2MX9QD4RTIWOHC5NZV",
        "７K2M–X9QD–4RT1–W0HC–5NZV",
    ):
        assert recovery_codes.digest(typed) == kept
    assert recovery_codes.digest("7K2M-X9QD-4RT1-W0HC-5NZW") != kept


async def test_the_code_from_registering_works_once_on_any_node_and_signs_others_out(people, store):
    (phone,) = await people(1)
    first = (await phone.api.register("Ana", PASSWORD)).recovery_code
    assert re.fullmatch(r"\w{4}(-\w{4}){4}", first)
    kept = await dump(store) + repr(await phone.api.my_data())
    assert first not in kept
    assert first.replace("-", "") not in kept

    laptop = Api(people.nodes[1].url)
    assert await code_of(laptop.recover("Ana", first, "short")) == "bad_password"
    second = (await laptop.recover("ana ", first.lower(), NEW)).recovery_code
    await phone.expect("signed_out")
    assert (await laptop.me()).player == phone.player
    assert (await laptop.my_data()).recovery_code_at == await laptop.recovery_code_made_at() > 0
    assert await code_of(laptop.sign_in("Ana", PASSWORD)) == "bad_credentials"
    assert (await laptop.sign_in("Ana", NEW)).recovery_code is None
    assert await code_of(laptop.recover("Ana", first, NEW)) == "bad_credentials"

    rivals = [Api(node.url).recover("Ana", second, PASSWORD) for node in people.nodes]
    outcomes = await asyncio.gather(*rivals, return_exceptions=True)
    assert sorted(type(outcome).__name__ for outcome in outcomes) == ["Refused", "SignedIn"]


async def test_an_older_account_makes_one_with_its_password(node, store):
    ana = Api(node.url, (await new_account(store, "Ana")).token)
    guest = Api(node.url, (await new_guest(store, "Eva")).token)
    assert await ana.recovery_code_made_at() is None
    for name in ("Ana", "Eva", "Nobody", "x" * 500):
        assert await code_of(guest.recover(name, "", NEW)) == "bad_credentials"
    assert await code_of(guest.new_recovery_code("")) == "account_required"
    assert await code_of(ana.new_recovery_code("wrong")) == "bad_credentials"

    replaced, code = [await ana.new_recovery_code(PASSWORD) for _ in range(2)]
    assert await code_of(guest.recover("Ana", replaced, NEW)) == "bad_credentials"
    assert (await guest.recover("Ana", code, NEW)).name == "Ana"


async def test_a_changed_password_ends_the_code(node, store):
    ana, code = await ana_with_a_code(node, store)
    await ana.change_password(PASSWORD, "another one")
    assert await ana.recovery_code_made_at() is None
    assert await code_of(ana.recover("Ana", code, NEW)) == "bad_credentials"


async def test_the_operators_reset_ends_the_code(node, store):
    ana, code = await ana_with_a_code(node, store)
    await node.server.node.get(Logins).reset_password(await People(store).named("Ana"))
    assert await code_of(ana.recover("Ana", code, NEW)) == "bad_credentials"


async def test_a_code_does_not_lift_a_ban_and_is_not_spent_on_one(node, store):
    ana, code = await ana_with_a_code(node, store)
    await Sanctions(store).set_banned((await ana.me()).player, True)
    assert await code_of(ana.recover("Ana", code, NEW)) == "banned"
    await ana.recover("Ana", code, NEW, even_if_banned=True)
    assert await code_of(ana.friends()) == "banned"


async def test_wrong_codes_are_limited_like_wrong_passwords_but_apart(start_node, store):
    ana, code = await ana_with_a_code(await start_node(rate_limits=True), store)
    for _ in range(10):
        assert await code_of(ana.sign_in("Ana", "wrong")) == "bad_credentials"
    code = (await ana.recover("Ana", code, NEW)).recovery_code
    for spelling in ("Ana", "a.n.a") * 5:
        assert await code_of(ana.recover(spelling, "AAAA", NEW)) == "bad_credentials"
    assert await code_of(ana.recover("Ana", code, NEW)) == "rate_limited"
