"""What the site says of itself."""

import time
from dataclasses import astuple

from dobleseis.client import Api
from dobleseis.infra import limits


async def test_a_site_with_no_settings_is_dobleseis(node):
    site = await Api(node.url).site()
    assert (site.name, site.contact, site.rules) == ("Dobleseis", "", "")


async def test_the_operators_texts_come_from_the_environment(start_node, monkeypatch):
    monkeypatch.setenv("DOBLESEIS_SITE_NAME", " Dominó Quisqueya ")
    monkeypatch.setenv("DOBLESEIS_SITE_CONTACT", "")
    monkeypatch.setenv("DOBLESEIS_SITE_RULES", '\ufeff["Uno"]\r\n\r\n<b>Dos</b>\r')
    site = await Api((await start_node()).url).site()
    assert (site.name, site.contact) == ("Dominó Quisqueya", "")
    assert site.rules == '["Uno"]\n\n<b>Dos</b>'


async def test_the_periods_are_those_by_which_redis_forgets(start_node, connect, store):
    await start_node(guest_ttl_ms=7_200_000, rate_limits=True)
    guest = await connect("Ana")
    await guest.create_table({"mode": "dominicano"})
    kept = (await guest.api.site()).kept
    (quota,) = await store.call("KEYS", "opened:*")
    guest_left_ms = await store.call("ZSCORE", "guests", guest.player) - time.time() * 1000
    quota_left_ms = await store.call("PTTL", quota)
    for left_ms, promised in ((guest_left_ms, kept.guest_ms), (quota_left_ms, kept.rate_limit_ms)):
        assert promised - 600_000 < left_ms <= promised
    declared = {value for name, value in vars(limits).items() if name.endswith("_KEPT_MS")}
    assert declared <= set(astuple(kept))
