"""A finished match in the archive."""

from dobleseis.engine.rules.record import Record
from tests.history.ending import end, four_accounts, people_of, record_of
from tests.history.finishes import finish_of
from tests.rules.playing import proved_record


async def stored_matches(database, count=1, seed=3, **options):
    """The ids of so many matches of the same random moves."""
    people = people_of(await four_accounts(database))
    played = Record.model_validate(proved_record(seed, **{"goal": 30} | options))
    finishes = [finish_of(people, queue=None) for _ in range(count)]
    for finish in finishes:
        await end(database, finish, record_of(finish, played))
    return [finish.match for finish in finishes]
