from dobleseis.engine.table import opening, seating
from dobleseis.engine.table.effects import effects_of
from dobleseis.engine.table.results.entrants import Entrant
from dobleseis.engine.table.results.ratings import STARTING
from tests.table.driving import DrivenTable, person


def test_a_leaver_waits_from_leaving_and_one_who_was_only_away_from_the_matchs_end():
    table = DrivenTable("ana", goal=1)
    players = enumerate(("ana", "beto", "caio", "dora"))
    entrants = tuple(Entrant(seat, seat % 2, person(name), STARTING) for seat, name in players)
    table.do(opening.open_matched, "clasificatoria", entrants)
    left = effects_of(table.do(seating.leave, 1), table.now)
    assert (left.cooldowns, [each.player for each in left.desertions]) == (["beto"], ["beto"])
    while table.setup.status == "playing":
        change = table.ring() if table.play.match.turn == 0 else table.step()
    ended = effects_of(change, table.now)
    assert (ended.cooldowns, ended.desertions) == (["ana"], [])
