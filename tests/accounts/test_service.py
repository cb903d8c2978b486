import re
from dataclasses import replace

import pytest

from dobleseis.errors import Refused
from dobleseis.features.accounts.storage import People
from dobleseis.features.moderation.sanctions import Sanctions
from dobleseis.infra.limits import NEW_GUESTS
from tests.history.ending import accounts_on, dump, new_account, new_guest


@pytest.fixture
def accounts(store):
    return accounts_on(store)


async def code_of(attempt):
    with pytest.raises(Refused) as refused:
        await attempt
    return refused.value.code


async def test_a_guests_token_identifies_them_and_is_stored_only_hashed(store, accounts):
    guest = await accounts.guest("<b>Ana</b> 🎲", "127.0.0.1")
    assert await accounts.identify(guest.token) == guest
    assert (guest.person.name, guest.person.account) == ("<b>Ana</b> 🎲", False)
    assert (guest.token + guest.device).isalnum()
    assert guest.token[-16:] not in await dump(store) + repr(guest)


async def test_no_other_token_does(accounts):
    ana, beto = [await accounts.guest(name, "127.0.0.1") for name in ("Ana", "Beto")]
    borrowed = ana.person.player + beto.token.removeprefix(beto.person.player)
    for token in ("", "ñ\ud800", ana.person.player, ana.token[:-1], ana.token + "\n", borrowed):
        assert await code_of(accounts.identify(token)) == "bad_token"


@pytest.mark.parametrize("name", [None, "", " \u200b ", "Bot", "CPU 2"])
async def test_a_guest_with_no_name_or_a_bots_is_given_one(accounts, name):
    guest = await accounts.guest(name, "127.0.0.1")
    assert re.fullmatch(r"[A-Z][a-z]+ \d{4}", guest.person.name)
    assert not guest.person.name.startswith(("Bot", "CPU"))


async def test_guests_may_share_a_name_but_not_an_accounts(store, accounts):
    assert [(await new_guest(store, "Ana")).person.name for _ in range(2)] == ["Ana", "Ana"]
    await new_account(store, "Ana")
    guest = await accounts.guest("ÁNA", "127.0.0.1")
    assert re.fullmatch(r"ÁNA \d{4}", guest.person.name)
    assert re.fullmatch(r"ana \d{4}", await accounts.rename(guest.person.player, "ana"))


async def test_a_guest_is_numbered_once_an_account_takes_their_name(store, accounts):
    guest = await new_guest(store, "Ana")
    await new_account(store, "Ana")
    back = await accounts.identify(guest.token)
    assert re.fullmatch(r"Ana \d{4}", back.person.name)
    assert await accounts.identify(guest.token) == back


async def test_only_a_guest_is_renamed_and_only_to_a_name(store, accounts):
    guest, account = await new_guest(store, "Ana"), await new_account(store, "Beto")
    renamed = await accounts.rename(guest.person.player, " Anita ")
    players = [account.person.player, guest.person.player]
    assert await code_of(accounts.rename(players[0], "Roberto")) == "not_allowed"
    assert await code_of(accounts.rename(players[1], " ")) == "bad_name"
    assert await code_of(accounts.rename(players[1], "x" * 41)) == "bad_name"
    assert await code_of(accounts.rename("nobody", "Ana")) == "bad_token"
    assert renamed == "Anita"
    assert await accounts.people(players) == [account.person, replace(guest.person, name=renamed)]


async def test_the_gone_and_the_banned_cannot_be_seated(store, accounts):
    guest = await new_guest(store, "Ana")
    assert await code_of(accounts.people([guest.person.player, "nobody"])) == "bad_token"
    await Sanctions(store).set_banned(guest.person.player, True)
    assert await code_of(accounts.people([guest.person.player])) == "bad_token"
    assert await code_of(accounts.identify(guest.token)) == "banned"


async def test_a_revocation_can_be_found_without_having_been_heard(store, accounts):
    people, four = People(store), [await new_guest(store, name) for name in "ABCD"]
    await people.sign_out(four[1].person.player, four[1].token)
    await Sanctions(store).set_banned(four[2].person.player, True)
    await people.delete(await people.one(four[3].person.player))
    found = await accounts.revocations([(each.person.player, each.device) for each in four])
    assert found == [None, "signed_out", "banned", "deleted"]


async def test_a_full_redis_still_lets_people_back_in(store, accounts):
    guest = await new_guest(store, "Ana")
    await new_account(store, "Ana")
    await store.call("CONFIG SET", "maxmemory", 1)
    try:
        assert await code_of(accounts.guest("Beto", "127.0.0.1")) == "unavailable"
        assert await accounts.identify(guest.token) == guest
    finally:
        await store.call("CONFIG SET", "maxmemory", 0)


async def test_new_guests_are_limited_by_address_unless_limits_are_lifted(store):
    limited = accounts_on(store, rate_limits=True)
    for _ in range(NEW_GUESTS.most):
        await limited.guest(None, "club")
    assert await code_of(limited.guest(None, "club")) == "rate_limited"
    assert await limited.guest(None, "next door")
    assert await accounts_on(store, rate_limits=False).guest(None, "club")
