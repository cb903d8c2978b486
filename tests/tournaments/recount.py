"""Tables, qualifiers and the podium, counted again by the organisers' guide.

It reads only the settings and the rounds that anyone can see, and uses none of the server's code.
"""

from collections import Counter, defaultdict
from fractions import Fraction
from itertools import combinations

BRACKETS = ("knockout", "double_elimination")
COLUMNS = ("wins", "losses", "played", "points", "difference", "byes", "lisas", "penalty")


class Recount:
    """`lots` are those drawn at entry. `left_in` has the number of the stage that each left in."""

    def __init__(self, view, lots, left_in):
        self.view, self.settings, self.lots, self.left_in = view, view.settings, lots, left_in
        self.disqualified = {each.entrant for each in view.entrants if each.disqualified}

    def rounds(self, stage):
        return [r for r in self.view.rounds if r.stage_number == stage and r.status != "paired"]

    def meetings(self, stage):
        """The matches of each meeting, in order."""
        found = defaultdict(list)
        for round_ in sorted(self.rounds(stage), key=lambda each: each.game):
            for table in round_.tables:
                found[round_.step, frozenset(table.sides)].append(table)
        return list(found.values())

    def outcome(self, stage, matches):
        """Whether a meeting is over, and the side that won it."""
        needed, wins = self.settings.stages[stage - 1].best_of // 2 + 1, Counter()
        for table in (table for table in matches if table.score):
            over = table is matches[-1]
            if len(table.absent) == 2:
                assert over, "a match was played after neither side came"
                return True, None
            wins[table.sides[winner_of(table)]] += 1
            if max(wins.values()) == needed:
                assert over, "a match was played after its meeting was decided"
                return True, wins.most_common(1)[0][0]
        return False, None

    def sums(self, stage):
        """Each entrant's columns, whom they beat, and whom they met."""
        settings, terms = self.settings, self.settings.stages[stage - 1]
        goal = terms.goal or settings.rules.goal
        unopposed, absent = (goal, goal // 2), (0, -goal)
        if settings.walkover_score:
            high, low = settings.walkover_score
            unopposed, absent = (high, high - low), (low, low - high)
        series = terms.best_of == 3 and terms.format not in BRACKETS
        sums, beat, met = defaultdict(Counter), defaultdict(list), defaultdict(list)
        for matches in self.meetings(stage):
            over, _ = self.outcome(stage, matches)
            for table in (table for table in matches if table.score):
                score = [min(points, goal) if settings.cap else points for points in table.score]
                for side, entrant in ((s, each) for s in (0, 1) for each in table.sides[s]):
                    row, missed = sums[entrant], side in table.absent
                    missed = missed and entrant not in table.excused
                    won = not missed if table.absent else side == winner_of(table)
                    points, difference = score[side], score[side] - score[1 - side]
                    if table.absent:
                        points, difference = absent if missed else unopposed
                    lisa = won and table.lisa
                    row.update(points=points, difference=difference, lisas=int(lisa))
                    row["wins"] += lisa and settings.lisa_counts_two
                    if not series or (over and table is matches[-1]):
                        row.update(played=1, wins=int(won), losses=int(not won), missed=int(missed))
                        met[entrant] += table.sides[1 - side]
                        beat[entrant] += table.sides[1 - side] if side == winner_of(table) else ()
        byes = {(r.step, each) for r in self.rounds(stage) for each in r.byes}
        for _, entrant in byes if terms.format != "round_robin" else ():
            row, times = sums[entrant], 2 if series else 1
            row["byes"] += 1
            if stage > 1 or not row["played"] or row["missed"] < row["played"]:
                row.update(wins=1, points=times * unopposed[0], difference=times * unopposed[1])
        for each in (each for each in self.view.penalties if each.stage == stage):
            taken = each.points
            sums[each.entrant].update(penalty=taken, points=-taken, difference=-taken)
        return sums, beat, met

    def ordered(self, stage, entrants):
        sums, beat, met = self.sums(stage)
        criteria = ["wins", *self.settings.tie_breaks, "lot"]
        if self.settings.head_to_head_first and self.format(stage) == "round_robin":
            criteria.insert(1, "head_to_head")

        def value(criterion, entrant, level):
            row = sums[entrant]
            if criterion == "ratio":
                against = row["points"] - row["difference"]
                return Fraction(row["points"], against) if against else 10**9 * (row["points"] > 0)
            return {
                "head_to_head": sum(other in level for other in beat[entrant]),
                "opponents_wins": sum(sums[other]["wins"] for other in met[entrant]),
                "lot": -self.lots[entrant],
            }.get(criterion, row[criterion])

        def order(level, criteria):
            if len(level) < 2:
                return level
            values = {each: value(criteria[0], each, level) for each in level}
            parts = [[e for e in level if values[e] == v] for v in sorted({*values.values()})[::-1]]
            again = criteria[0] == "head_to_head" and len(parts) > 1
            return [each for part in parts for each in order(part, criteria[not again :])]

        return order(list(entrants), criteria)

    def format(self, stage):
        return self.settings.stages[stage - 1].format

    def check(self):
        view, qualifiers, totals = self.view, None, defaultdict(Counter)
        for stage in view.stages:
            for entrant, row in self.sums(stage.number)[0].items():
                totals[entrant].update(row)
            paired = [r for r in view.rounds if r.stage_number == stage.number]
            for round_ in paired:
                assert len(placed_in(round_)) == len(set(placed_in(round_)))
                assert stage.number == 1 or set(placed_in(round_)) <= set(qualifiers)
            if self.format(stage.number) in BRACKETS:
                going_on = self.check_bracket(stage, qualifiers)
            else:
                going_on = self.check_table(stage, qualifiers)
            qualifiers = [e for e in going_on if self.left_in.get(e, 9) > stage.number]
            if stage.qualifiers or (stage.status == "finished" and view.status != "finished"):
                assert set(stage.qualifiers) == set(qualifiers)
        assert_columns(view.standings, totals)
        ranked = [row.entrant for row in view.standings]
        assert ranked == self.disqualified_last(ranked)
        assert [row.rank for row in view.standings] == list(range(1, len(ranked) + 1))
        self.check_podium(totals)

    def disqualified_last(self, entrants):
        return sorted(entrants, key=self.disqualified.__contains__)

    def check_table(self, stage, field):
        """Returns those who would go on."""
        terms = self.settings.stages[stage.number - 1]
        rows = self.view.standings if stage.standings is None else stage.standings
        assert_columns(rows, self.sums(stage.number)[0])
        if field is not None and rows:
            assert {row.entrant for row in rows} == set(field)
        going_on = []
        for group in {row.group for row in rows}:
            if group is None and terms.groups > 1:
                continue
            its_rows = [row for row in rows if row.group == group]
            shown = [row.entrant for row in sorted(its_rows, key=lambda r: r.group_rank or r.rank)]
            order = self.ordered(stage.number, shown)
            assert shown == self.disqualified_last(order)
            going_on += [e for e in order if self.left_in.get(e, 9) > stage.number][: terms.advance]
            if terms.format == "round_robin" and stage.qualifiers:
                sides = [matches[0].sides for matches in self.meetings(stage.number)]
                met = Counter(frozenset(one + other) for one, other in sides)
                assert all(met[frozenset(two)] == terms.legs for two in combinations(shown, 2))
        return going_on

    def check_bracket(self, stage, field):
        """Returns those who are left."""
        if (bracket := stage.bracket) is None:
            assert not self.rounds(stage.number)
            return []
        entered = [each for tie in bracket.stages[0] for each in tie.entrants if each]
        assert len(entered) == len(set(entered))
        assert field is None or set(entered) == set(field)
        for ties, following in zip(bracket.stages, bracket.stages[1:], strict=False):
            assert [e for tie in following for e in tie.entrants] == [tie.winner for tie in ties]
        rows = (*bracket.stages, *bracket.losers, bracket.finals, [bracket.third_place])
        lives = 2 if self.format(stage.number) == "double_elimination" else 1
        lost, seen = Counter(), []
        steps = {}
        for tie in (tie for ties in rows for tie in ties if tie and tie.tables):
            matches = [self.table(*where) for where in tie.tables]
            seen += tie.tables
            assert all({*t.sides[0], *t.sides[1]} == set(tie.entrants) for t in matches)
            over, winner = self.outcome(stage.number, matches)
            assert tie.winner == (winner[0] if winner else None)
            steps[self.view.rounds[tie.tables[0][0] - 1].step, tie.tables] = tie, over
        for _, (tie, over) in sorted(steps.items()):
            assert tie is bracket.third_place or all(lost[each] < lives for each in tie.entrants)
            lost.update(each for each in tie.entrants if over and each != tie.winner)
        rounds = [r for r in self.view.rounds if r.stage_number == stage.number]
        assert sorted(seen) == [(r.number, table.number) for r in rounds for table in r.tables]
        if not self.settings.stages[stage.number - 1].advance:
            return []
        return [tie.winner for tie in bracket.stages[-1] if tie.winner]

    def table(self, round_number, number):
        return next(t for t in self.view.rounds[round_number - 1].tables if t.number == number)

    def check_podium(self, totals):
        view = self.view
        if view.status != "finished":
            assert not view.podium
            return
        last = [stage for stage in view.stages if stage.status == "finished"][-1]
        terms = self.settings.stages[last.number - 1]
        if last.bracket:
            final = (last.bracket.finals or last.bracket.stages[-1])[-1]
            third = last.bracket.third_place or (last.bracket.losers or [[None]])[-1][0]
            if not final.winner or terms.advance:
                assert not view.podium
                return
            places = [final.winner, *(e for e in final.entrants if e and e != final.winner)]
            if third and third.winner and len(places) == 2:
                bronze = [e for e in third.entrants if e != third.winner]
                places += [third.winner] if last.bracket.third_place else filter(None, bronze)
        elif terms.groups == 1:
            rows = view.standings if last.standings is None else last.standings
            places = self.ordered(last.number, [row.entrant for row in rows])
        else:
            return
        places = [each for each in places if each not in self.disqualified][:3]
        if places:
            assert list(view.podium[: len(places)]) == (places if totals[places[0]]["wins"] else [])


def winner_of(table):
    if table.absent:
        return None if len(table.absent) == 2 else 1 - table.absent[0]
    if table.foul is not None:
        return 1 - table.foul
    return int(table.score[1] > table.score[0])


def placed_in(round_):
    return [
        *(each for table in round_.tables for side in table.sides for each in side),
        *round_.byes,
    ]


def assert_columns(rows, sums):
    shown = {row.entrant: [getattr(row, column) for column in COLUMNS] for row in rows}
    assert shown == {entrant: [sums[entrant][column] for column in COLUMNS] for entrant in shown}
