"""A node's copy of the withheld names, which frames are checked against without waiting."""

from dobleseis.features.accounts.public_names import DELETED_FOR_MS, PublicNames
from dobleseis.features.accounts.storage import People
from dobleseis.features.moderation.sanctions import Sanctions
from tests.harness.waiting import until
from tests.history.ending import new_guest
from tests.moderation.scenes import core_of


async def test_a_change_that_was_missed_is_made_up_at_the_next(node, store):
    names = core_of(node).get(PublicNames)
    ana, beto = [(await new_guest(store, name)).person.player for name in ("Ana", "Beto")]
    await store.call("HSET", "withheld_names", f"offline:{ana}", "1")
    await store.call("SET", "withheld_names:stamp", "never published")
    await Sanctions(store).set_banned(beto, True)

    async def is_current():
        return names.latest.appears_offline(ana) and names.latest.shown(beto, "Beto") == ""

    await until(is_current)


async def test_a_deleted_player_is_forgotten_once_no_table_can_name_them(node, store):
    names, people, clock = core_of(node).get(PublicNames), People(store), core_of(node).clock
    ana = (await new_guest(store, "Ana")).person.player
    await people.delete(await people.one(ana))
    await names.forget_the_deleted(clock.now() + DELETED_FOR_MS - 60_000)
    assert (await names.censor()).shown(ana, "Ana") == ""
    await names.forget_the_deleted(clock.now() + DELETED_FOR_MS + 60_000)
    assert (await names.censor()).withheld == {}
