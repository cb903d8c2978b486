from datetime import date, datetime

import pytest
from pydantic import ValidationError

from dobleseis.infra.days import today
from dobleseis.settings import Settings


@pytest.mark.parametrize(
    ("zone", "moment", "day"),
    [
        ("", "2027-03-01T00:00:00Z", date(2027, 3, 1)),
        ("America/Santo_Domingo", "2027-03-01T03:59:59Z", date(2027, 2, 28)),
        ("America/Santo_Domingo", "2027-03-01T04:00:00Z", date(2027, 3, 1)),
        ("Europe/Madrid", "2027-07-01T22:00:00Z", date(2027, 7, 2)),
    ],
)
def test_the_day_turns_at_the_operators_midnight(idle_node, monkeypatch, zone, moment, day):
    monkeypatch.setenv("DOBLESEIS_TIME_ZONE", zone)
    now = int(datetime.fromisoformat(moment).timestamp() * 1000)
    monkeypatch.setattr(idle_node, "settings", Settings())
    monkeypatch.setattr(idle_node.clock, "now", lambda: now)
    assert today(idle_node) == day


@pytest.mark.parametrize("zone", ["Santo Domingo", "America", "/UTC"])
def test_an_unknown_time_zone_is_refused(zone):
    with pytest.raises(ValidationError, match="time_zone"):
        Settings(time_zone=zone)
