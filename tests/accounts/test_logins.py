import asyncio
import json
import threading

import pytest

from dobleseis.errors import Refused
from dobleseis.features.accounts import passwords
from dobleseis.features.accounts.logins import Logins
from dobleseis.features.accounts.storage import MOST_DEVICES, People
from dobleseis.features.moderation.sanctions import Sanctions
from dobleseis.infra.limits import GUESSES_FROM_ADDRESS, GUESSES_IN_ALL
from dobleseis.infra.redis.rate_limiter import RateLimiter
from tests.history.ending import PASSWORD, accounts_on, dump, end, new_account, new_guest
from tests.history.finishes import finish_of

HOME = "home"


@pytest.fixture
def logins(store):
    return Logins(store, RateLimiter(store, enabled=True))


async def codes(*attempts):
    """Each attempt's refusal, or "ok"; all run at once."""

    async def code(attempt):
        try:
            await attempt
        except Refused as refused:
            return refused.code
        return "ok"

    return await asyncio.gather(*map(code, attempts))


async def test_registering_makes_all_that_a_guest_had_permanent(store, logins):
    guests = [await new_guest(store, name) for name in ("Ana", "Caro")]
    await end(store, finish_of((guests[0].person, None, guests[1].person, None), "duo"))
    account = await logins.register(guests[0], "Ana", PASSWORD, HOME)
    keys = await store.call("KEYS", f"*{account.player}")
    assert {await store.call("PTTL", key) for key in keys} == {-1}
    assert await store.call("ZRANGE", "guests", 0, -1) == [guests[1].person.player.encode()]
    assert (await accounts_on(store).identify(account.token)).device == guests[0].device
    assert await store.call("PTTL", f"person:{account.player}") == -1
    stored = await dump(store)
    assert "$argon2id$" in stored
    assert PASSWORD not in stored
    assert account.token[-16:] not in stored


async def test_of_many_racing_for_one_name_one_gets_it(store, logins):
    spellings = ["Mario", "mario", "Marío", "Mari0"]
    guests = [await new_guest(store, None) for _ in spellings]
    racing = zip(guests, spellings, strict=True)
    found = await codes(*(logins.register(guest, name, PASSWORD, HOME) for guest, name in racing))
    assert sorted(found) == ["name_taken"] * 3 + ["ok"]
    after = [await accounts_on(store).people([guest.person.player]) for guest in guests]
    assert [person.account for (person,) in after] == [code == "ok" for code in found]


async def test_a_guest_registering_in_two_tabs_takes_one_name(store, logins):
    guest = await new_guest(store, None)
    found = await codes(*(logins.register(guest, name, PASSWORD, HOME) for name in ("Ana", "Eva")))
    assert sorted(found) == ["bad_token", "ok"]
    assert len(await store.call("KEYS", "username:*")) == 1


async def test_a_password_checked_just_before_it_changed_opens_nothing(store, logins):
    people = People(store)
    await new_account(store, "Ana")
    checked = await people.named("Ana")
    await logins.reset_password(checked)
    late = (
        people.sign_in(checked, "token", "d0"),
        people.set_password(checked, "other"),
        people.delete(checked),
    )
    assert await codes(*late) == ["bad_credentials"] * 3


async def test_a_guest_who_has_just_registered_is_not_deleted_without_a_password(store, logins):
    guest = await new_guest(store, None)
    as_guest = await People(store).one(guest.person.player)
    await logins.register(guest, "Ana", PASSWORD, HOME)
    late = (People(store).delete(as_guest), logins.delete(guest, "", HOME))
    assert await codes(*late) == ["bad_credentials"] * 2


async def test_a_device_too_many_signs_the_oldest_out(store, logins):
    first = await new_account(store, "Ana")
    await store.call("HSET", f"devices:{first.person.player}", "older", "d0 1")
    tokens = [(await logins.sign_in("Ana", PASSWORD, HOME)).token for _ in range(MOST_DEVICES - 1)]
    assert await store.call("HLEN", f"devices:{first.person.player}") == MOST_DEVICES
    identify = accounts_on(store).identify
    assert set(await codes(*map(identify, [first.token, *tokens]))) == {"ok"}


async def test_a_burst_of_guesses_is_cut_off_under_every_spelling(store, logins):
    await new_account(store, "Ana")
    burst = [logins.sign_in(name, "wrong", "stranger") for name in ("Ana", "ÁNA", "a.n.a") * 5]
    found = await codes(*burst)
    assert found.count("bad_credentials") == GUESSES_FROM_ADDRESS.most
    assert found.count("rate_limited") == len(burst) - GUESSES_FROM_ADDRESS.most
    right = [logins.sign_in("Ana", PASSWORD, address) for address in ("stranger", HOME)]
    assert await codes(*right) == ["rate_limited", "ok"]


async def test_guesses_from_many_addresses_are_cut_off_too(store, logins):
    await new_account(store, "Ana")
    many = range(GUESSES_IN_ALL.most + 1)
    found = await codes(*(logins.sign_in("Ana", "wrong", f"address {n}") for n in many))
    assert found.count("rate_limited") == 1


async def test_a_token_does_not_buy_more_guesses(store, logins):
    ana = await new_account(store, "Ana")
    await codes(*(logins.delete(ana, "wrong", HOME) for _ in range(GUESSES_FROM_ADDRESS.most)))
    assert await codes(logins.change_password(ana, "wrong", PASSWORD, HOME)) == ["rate_limited"]


async def test_lifting_rate_limits_lifts_the_throttle(store):
    await new_account(store, "Ana")
    logins = Logins(store, RateLimiter(store, enabled=False))
    found = await codes(*(logins.sign_in("Ana", "wrong", HOME) for _ in range(30)))
    assert set(found) == {"bad_credentials"}


async def test_each_revocation_names_exactly_the_devices_it_cuts_off(store, logins):
    identify = accounts_on(store).identify
    phone = await new_account(store, "Ana")
    laptop, tablet = [
        await identify((await logins.sign_in("Ana", PASSWORD, HOME)).token) for _ in range(2)
    ]
    async with store.redis.pubsub() as channel:
        await channel.subscribe(f"player:{phone.person.player}")
        await channel.get_message(timeout=30)
        await logins.sign_out(tablet)
        await logins.change_password(phone, PASSWORD, "another one", HOME)
        await Sanctions(store).set_banned(phone.person.player, True)
        await logins.delete(phone, "another one", HOME)
        heard = [json.loads((await channel.get_message(timeout=30))["data"]) for _ in range(5)]
    assert json.loads(heard.pop(2)["frame"])["type"] == "sanctions"
    assert heard == [
        {"kind": "revoked", "reason": "signed_out", "devices": [tablet.device]},
        {"kind": "revoked", "reason": "signed_out", "devices": [laptop.device]},
        {"kind": "revoked", "reason": "banned", "devices": None},
        {"kind": "revoked", "reason": "deleted", "devices": None},
    ]


async def test_a_password_is_the_same_from_any_keyboard():
    checker = passwords.Passwords()
    assert await checker.matches(await checker.hash("contrase\u00f1a"), "contrasen\u0303a")


async def test_hashing_leaves_the_loop_free_and_its_line_is_bounded(monkeypatch):
    released = threading.Event()

    class HeldHasher:
        def hash(self, password):
            assert released.wait(60)
            return password

    monkeypatch.setattr(passwords, "_HASHER", HeldHasher())
    checker = passwords.Passwords(most_waiting=2)
    waiting = [asyncio.create_task(checker.hash(word)) for word in ("one", "two")]
    assert await codes(checker.hash("three")) == ["unavailable"]
    released.set()
    assert await asyncio.gather(*waiting) == ["one", "two"]
    assert await checker.hash("four") == "four"
