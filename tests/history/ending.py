"""People and results put straight into Redis, by the code that a node uses."""

from functools import cache

from argon2 import PasswordHasher

from dobleseis.engine.rules.record import Record, RecordedPlayer
from dobleseis.features.accounts.service import Accounts, Identity, new_token
from dobleseis.features.accounts.storage import People
from dobleseis.features.history.entries import finish_entry
from dobleseis.identity import Person
from dobleseis.infra.journal.storage import JournalStore
from dobleseis.infra.redis.rate_limiter import RateLimiter
from dobleseis.infra.redis.store import script
from dobleseis.infra.sql.dump import dump as dump_rows
from dobleseis.settings import Settings
from tests.rules.playing import proved_record

PASSWORD = "tranque-2024"
CHEAP_HASH = PasswordHasher(time_cost=1, memory_cost=8, parallelism=1).hash(PASSWORD)


def accounts_on(store, **settings):
    settings = Settings(**{"rate_limits": False} | settings)
    return Accounts(store, settings, RateLimiter(store, settings.rate_limits))


async def new_guest(store, name, **settings):
    return await accounts_on(store, **settings).guest(name, "127.0.0.1")


async def new_account(store, name):
    guest = await new_guest(store, None)
    player = guest.person.player
    token = new_token(player)
    await People(store).register(player, guest.token, token, name, CHEAP_HASH)
    return Identity(Person(player, name, account=True), guest.device, token)


async def four_accounts(store):
    return [await new_account(store, name) for name in ("Ana", "Beto", "Caro", "Davi")]


def people_of(identities):
    return [identity.person for identity in identities]


@cache
def _short_match():
    return Record.model_validate(proved_record(goal=1))


def record_of(finish, played=None):
    players = tuple(
        RecordedPlayer(player=person.player, name=person.name)
        if (person := entrant.person)
        else RecordedPlayer(name="Bot", bot="simple")
        for entrant in finish.entrants
    )
    told = {"match": finish.match, "queue": finish.policy.queue, "players": players}
    times = {"started_at": finish.at - 654_321, "ended_at": finish.at}
    return (played or _short_match()).model_copy(update=told | times)


async def end(store, finish, record=None):
    """As the commit of a match's last move does."""
    record = None if finish.abandoned else record or record_of(finish)
    await JournalStore(store).append(*finish_entry(finish, record))
    return finish


async def start_cooldown(store, player, now):
    library, _ = script("accounts/lib/cooldown")
    await store.call("EVAL", f"#!lua\n{library}\nstart_cooldown(unpack(ARGV))", 0, player, now)


async def everything(node):
    """All that Redis and the database hold once the journal is applied, as text to search."""
    await node.journal.drain()
    rows = await node.journal.database.inspect(lambda connection: list(dump_rows(connection)))
    return await dump(node.store) + repr(rows)


async def dump(store):
    """Every key with its contents, as text to search."""
    readers = {
        b"none": ("EXISTS",),
        b"string": ("GET",),
        b"list": ("LRANGE", 0, -1),
        b"zset": ("ZRANGE", 0, -1),
        b"hash": ("HGETALL",),
        b"set": ("SMEMBERS",),
    }
    contents = {}
    for key in await store.call("KEYS", "*"):
        command, *rest = readers[await store.call("TYPE", key)]
        contents[key.decode()] = await store.call(command, key, *rest)
    return repr(contents)
