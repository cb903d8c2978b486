import asyncio
import os

import pytest
from typer.testing import CliRunner

from dobleseis.cli.main import app
from dobleseis.client import Api
from dobleseis.errors import Refused
from dobleseis.features.accounts.logins import Logins
from dobleseis.infra.redis.rate_limiter import RateLimiter
from tests.history.ending import (
    PASSWORD,
    accounts_on,
    end,
    four_accounts,
    new_account,
    new_guest,
    people_of,
)
from tests.history.finishes import finish_of


@pytest.fixture
def account(redis_url):
    """Runs `dobleseis account ...`, on a thread since it has an event loop of its own."""
    unset = {name: None for name in os.environ if name.startswith("DOBLESEIS_")}

    def run(*arguments):
        command = ["account", *arguments, "--redis-url", redis_url]
        return asyncio.to_thread(CliRunner().invoke, app, command, env=unset)

    return run


@pytest.fixture
def logins(store):
    return Logins(store, RateLimiter(store, enabled=False))


async def test_a_reset_prints_the_only_password_that_works(store, account, logins):
    jose = await new_account(store, "José")
    done = await account("reset-password", "jose")
    assert done.exit_code == 0
    assert done.stdout.startswith(f"José ({jose.person.player})")
    with pytest.raises(Refused, match="no longer"):
        await accounts_on(store).identify(jose.token)
    with pytest.raises(Refused, match="wrong"):
        await logins.sign_in("José", PASSWORD, "home")
    signed_in = await logins.sign_in("José", done.stdout.split()[-1], "home")
    assert signed_in.player == jose.person.player


async def test_a_ban_holds_until_it_is_lifted(store, profiles, account, logins):
    async def leaders():
        board = await profiles.leaderboard("dominicano", 1)
        return {leader.name: leader.rating for leader in board.leaders}

    four = await four_accounts(store)
    await end(store, finish_of(people_of(four)))
    assert (await account("ban", "Ana")).exit_code == 0
    await end(store, finish_of(people_of(four)))
    assert set(await leaders()) == {"Beto", "Caro", "Davi"}
    with pytest.raises(Refused, match="banned"):
        await logins.sign_in("Ana", PASSWORD, "home")
    with pytest.raises(Refused, match="banned"):
        await accounts_on(store).identify(four[0].token)

    assert (await account("unban", "Ana")).exit_code == 0
    assert (await leaders())["Ana"] == 1574
    assert await accounts_on(store).identify(four[0].token) == four[0]


async def test_a_guest_is_banned_by_id_whoever_is_named_after_it(store, account):
    guest = await new_guest(store, "Ana")
    namesake = await new_account(store, guest.person.player)
    assert (await account("ban", "--id", guest.person.player)).exit_code == 0
    assert await accounts_on(store).identify(namesake.token) == namesake
    with pytest.raises(Refused, match="banned"):
        await accounts_on(store).identify(guest.token)


async def test_a_guest_has_no_password_to_reset(store, account):
    guest = await new_guest(store, "Ana")
    done = await account("reset-password", "--id", guest.person.player)
    assert (done.exit_code, done.stderr) == (1, "dobleseis: a guest has no password\n")


async def test_an_unknown_name_is_one_line_of_plain_text(account):
    done = await account("ban", "no\x1b[2J\nbody")
    assert done.exit_code == 1
    assert done.stderr == "dobleseis: no account is named no\\x1b[2J\\nbody\n"


async def test_roles_and_bans_from_the_command_line_are_logged(store, node, account):
    marta = Api(node.url, (await new_account(store, "Marta")).token)
    await new_account(store, "Ana")
    for command in ("promote marta", "ban ana", "ban ana", "unban ana"):
        assert (await account(*command.split())).exit_code == 0
    log = (await marta.moderation.log()).actions
    assert [(line.kind, line.name, line.moderator) for line in log] == [
        ("undo", "Ana", None),
        ("ban", "Ana", None),
        ("promote", "Marta", None),
    ]
    assert "is not a moderator" in (await account("demote", "Marta")).stdout
    with pytest.raises(Refused, match="for moderators"):
        await marta.moderation.log()
