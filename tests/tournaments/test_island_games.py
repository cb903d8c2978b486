"""A tournament takes a game's scoring from its rules."""

import pytest

from dobleseis.features.tournaments.model import pads
from dobleseis.features.tournaments.requests import PadSheet
from tests.tournaments.desk import Desk, refused_for


def table_after(mode, *lines):
    desk = Desk(2, rules={"mode": mode})
    desk.start()
    entries = [dict(zip(("kind", "side", "points"), line, strict=True)) for line in lines]
    sheet = {"sheet": pads.sheet_of(desk.state.table(1, 1)), "revision": 0, "entries": entries}
    link = pads.links(desk.state).pads[0].pad
    desk.do(pads.write, link, PadSheet.model_validate(sheet, strict=False), by=None)
    return desk.state, desk.state.table(1, 1)


def test_a_tables_pad_bruks():
    hands = [("hand", 0, 1), ("hand", 0, 1), ("hand", 1, 0), ("hand", 1, 2), ("hand", 1, 1)]
    assert pads.score_of(*table_after("six_love", *hands)) == (0, 1)


def test_a_tables_pad_keeps_every_kind_of_bonus():
    lines = [("chuchazo", 1, 100), ("premio", 1, 100), ("hand", 1, 999), ("block", 0, 50)]
    state, table = table_after("quinientos", *lines)
    assert [(each.kind, each.side, each.points) for each in pads.entries(table)] == lines
    assert pads.score_of(state, table) == (50, 1199)


@pytest.mark.parametrize(
    ("mode", "likely", "unlikely", "doubt"),
    [
        ("six_love", (7, 0), (6, 2), "both_scored"),
        ("cubano", (290, 80), (700, 80), "too_high"),
        ("quinientos", (720, 480), (520, 510), "both_past_goal"),
    ],
)
def test_a_score_is_questioned_by_its_own_games_rules(mode, likely, unlikely, doubt):
    desk = Desk(2, rules={"mode": mode})
    desk.start()
    with refused_for("unlikely_score") as caught:
        desk.result(1, *unlikely)
    assert caught.value.details["doubt"] == doubt
    desk.result(1, *likely)


def test_no_stage_has_a_goal_that_its_game_would_never_reach():
    rules = {"mode": "six_love"}
    assert Desk(rules=rules, template="swiss_and_final").state.goal(1) == 6
    with refused_for("bad_value"):
        Desk(rules=rules, stages=[{"format": "swiss", "goal": 9}])
