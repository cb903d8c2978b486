"""All that follows, in one stage, from what is stored: its field, meetings, table and qualifiers.

Rounds that have not started play no part here: they are themselves made from this.
"""

from collections import defaultdict
from functools import cached_property

from dobleseis.features.tournaments.bodies import StageTerms
from dobleseis.features.tournaments.model import bracket, round_robin, seeding
from dobleseis.features.tournaments.model.meetings import Meeting, Results
from dobleseis.features.tournaments.model.ranking import Ranker, Ranking
from dobleseis.features.tournaments.model.state import Entrant, Groups, Key, Sides, State
from dobleseis.features.tournaments.model.tally import Counting, Tallies


def by_standing(terms: StageTerms) -> bool:
    """Otherwise the draw fixes who meets whom."""
    return terms.format in ("swiss", "individual")


def is_bracket(terms: StageTerms) -> bool:
    return terms.format in ("knockout", "double_elimination")


def table_size(terms: StageTerms) -> int:
    return 4 if terms.format == "individual" else 2


def pairable(entrants: list[Entrant]) -> int:
    """How many entrants these make, once those who seek a partner have been put together."""
    return sum([not each.alone for each in entrants]) + sum([e.seeking for e in entrants]) // 2


def place_name(group: int, rank: int) -> str:
    """How a later stage's draw names a place in this one."""
    return f"{group}.{rank}"


class Stage:
    """Make a new one after changing the state, since it works each thing out only once."""

    def __init__(self, state: State, index: int, before: "Stage | None") -> None:
        self.state, self.index, self.before = state, index, before
        self.terms = state.settings.stages[index]
        self.rounds = [each for each in state.started_rounds if each.stage == index]
        self.by_standing, self.is_bracket = by_standing(self.terms), is_bracket(self.terms)

    @property
    def reached(self) -> bool:
        """Whether it is known who is in it."""
        return self.before is None or self.before.complete

    @cached_property
    def seeds(self) -> dict[str, str | None]:
        """Who would be drawn now, the best first, each by the name that a draw has for them."""
        if self.before:
            return {name: self.before.places.get(name) for name in self.before.going_on}
        ready = [each for each in self.state.entrants if each.ready and not each.alone]
        if self.state.settings.seeding == "drawn":
            ready.sort(key=lambda entrant: entrant.lot)
        return {entrant.id: entrant.id for entrant in ready}

    @cached_property
    def draw(self) -> Groups:
        """Of a round robin or a bracket: the stored one, or else the one to be made now."""
        if self.index in self.state.draws:
            return self.state.draws[self.index]
        names = list(self.seeds)
        if not self.is_bracket:
            return round_robin.groups_of(names, self.terms.groups)
        size = seeding.bracket_size(len(names), max(self.terms.advance, 1))
        from_groups = self.before and self.before.terms.groups > 1
        origins = self.before.going_on.values() if self.before and from_groups else ()
        return [seeding.seeded_places(names, size, list(origins))]

    @cached_property
    def groups(self) -> Groups:
        """The draw, as entrants. By standing, all who are in its table."""
        if not self.reached:
            return []
        if self.by_standing:
            return [[*(filter(None, self.seeds.values()) if self.before else self._open_field)]]
        if self.before is None:
            return self.draw
        places = self.before.places
        return [[places.get(name or "") for name in group] for group in self.draw]

    @cached_property
    def field(self) -> list[str]:
        return [entrant for group in self.groups for entrant in group if entrant]

    @cached_property
    def tree(self) -> bracket.Tree | None:
        if not (self.is_bracket and self.reached):
            return None
        return bracket.Tree(self.groups[0], self.terms, self._results)

    @cached_property
    def meetings(self) -> list[Meeting]:
        if not self.reached:
            return []
        if self.tree:
            return [tie.meeting for tie in self.tree.ties]
        if not self.by_standing:
            return round_robin.meetings(self.groups, self.terms.legs, self._results)
        field = set(self.field)
        return [
            self._results.meeting(round_.step, table.place, *table.sides)
            for round_ in self.rounds
            for table in round_.tables
            if round_.game == 1 and field.issuperset(table.entrants)
        ]

    @property
    def stands_as_paired(self) -> bool:
        """Whether no table can depend on any result, so that `meetings` would add nothing."""
        return self.by_standing and self.terms.best_of == 1 and self.before is None

    @cached_property
    def to_play(self) -> dict[Key, Sides]:
        """Every match whose sides are known, and which has no result."""
        if self.stands_as_paired:
            return {
                round_.key(table): table.sides
                for round_ in self.rounds
                for table in round_.tables
                if table.result is None
            }
        return dict(filter(None, (meeting.next_match for meeting in self.meetings)))

    @cached_property
    def steps_begun(self) -> int:
        return max((round_.step + 1 for round_ in self.rounds), default=0)

    @cached_property
    def size(self) -> int:
        """How many are in it, or are expected to be."""
        if self.before and not self.reached:
            places = self.before.terms.groups * self.before.terms.advance
            return min(places, self.before.size) if self.state.rounds else places
        if self.before or (self.rounds and not self.by_standing):
            return len(self.field)
        if not self.state.rounds:
            return pairable([e for e in self.state.entrants if not (e.withdrawn or e.substitute)])
        return pairable([e for e in self.state.entrants if e.id in self._placed or e.ready])

    @cached_property
    def steps(self) -> int:
        """How many it will have, at most."""
        terms = self.terms
        if self.by_standing:
            return self.steps_begun + self.steps_left(newcomers=0)
        if not self.is_bracket:
            sizes = map(len, self.draw) if self.rounds else [-(-self.size // terms.groups)]
            return round_robin.steps_a_leg(max(sizes)) * terms.legs
        if self.rounds:
            return bracket.steps_of(len(self.draw[0]), terms)
        size = seeding.bracket_size(self.size, max(terms.advance, 1))
        return bracket.steps_of(size, terms) if self.size > 1 else 0

    def steps_left(self, newcomers: int) -> int:
        """By standing. A field plays no more rounds than it has opponents, or partners, for."""
        if self.state.present_stage > self.index:
            return 0
        size, seats = self.size + newcomers, table_size(self.terms)
        left = self.terms.rounds - self.steps_begun
        if size < seats:
            return 0 if self.before and self.reached else left
        # Each round uses up this many of the pairs of entrants who could meet, or be partners.
        a_round = size // seats * seats // 2
        left = min(left, size * (size - 1) // 2 // a_round - self.steps_begun)
        if self.rounds and left > 0:
            left = min(left, self._steps_for_those_still_in(newcomers))
        return max(left, 0)

    @cached_property
    def complete(self) -> bool:
        if not (self.reached if self.before else self.rounds) or self.to_play:
            return False
        return not self.by_standing or self.steps_begun >= self.steps

    @cached_property
    def byes(self) -> dict[int, list[str]]:
        """Who has no opponents, by step."""
        if self.by_standing:
            return {round_.step: round_.byes for round_ in self.rounds if round_.game == 1}
        ties = self.tree.ties if self.tree else []
        meetings = [tie.meeting for tie in ties if tie.part in ("winners", "final")]
        found: defaultdict[int, list[str]] = defaultdict(list)
        for meeting in meetings if self.tree else self.meetings:
            found[meeting.step] += meeting.bye
        return dict(found)

    @cached_property
    def tallies(self) -> Tallies:
        counting, points_only = Counting(self.state, self.index), set[int]()
        series = self.terms.best_of > 1 and not self.is_bracket
        for meeting in self.meetings if series else ():
            earlier = meeting.played[:-1] if meeting.decided else meeting.played
            points_only.update(table.attempt for table in earlier)
        for round_ in self.rounds:
            counting.add_matches(round_.tables, points_only)
        # A round robin's idle round scores nothing.
        if self.terms.format != "round_robin":
            for step in {round_.step for round_ in self.rounds}:
                counting.add_byes(self.byes.get(step, ()), 2 if series else 1)
        counting.add_penalties()
        return counting.tallies

    @cached_property
    def ranker(self) -> Ranker:
        return Ranker(self.state, self.tallies, self.terms.format == "round_robin")

    @cached_property
    def rankings(self) -> list[Ranking]:
        """Of each group by its results, whoever has been disqualified since. Not of a bracket."""
        groups = [] if self.is_bracket else self.groups
        return [self.ranker.rank([*filter(None, group)]) for group in groups]

    @cached_property
    def places(self) -> dict[str, str]:
        """Who holds each place. In a table, one who has left makes way for the next."""
        entrants = self.state.by_id()
        if self.tree:
            seeds = seeding.seed_order(len(self.tree.survivors))
            return {
                place_name(0, seed): side[0]
                for seed, side in zip(seeds, self.tree.survivors, strict=True)
                if side and entrants[side[0]].outlasted(self.index)
            }
        return {
            place_name(group, rank): entrant
            for group, ranking in enumerate(self.rankings)
            for rank, entrant in enumerate(
                each for each, _ in ranking if entrants[each].outlasted(self.index)
            )
        }

    @cached_property
    def going_on(self) -> dict[str, seeding.Origin]:
        """The places that go on: the groups' winners first, and those of one rank by record."""
        origins = {
            place_name(group, rank): (group, rank)
            for rank in range(self.terms.advance)
            for group in range(self.terms.groups)
        }
        if self.is_bracket:
            return origins
        held = {self.places[name]: name for name in origins if name in self.places}
        names = list(held.values())
        if self.terms.groups > 1:
            by_record = [held[entrant] for entrant, _ in self.ranker.rank(list(held))]
            names = sorted(by_record, key=lambda name: origins[name][1])
        # One that withdrawals have left empty is still drawn, in case somebody comes back.
        names += [
            name
            for name, (group, rank) in origins.items()
            if name not in self.places and rank < len(self.rankings[group])
        ]
        return {name: origins[name] for name in names}

    @cached_property
    def _results(self) -> Results:
        return Results(self.rounds, self.terms.best_of)

    @cached_property
    def _placed(self) -> set[str]:
        return self.state.placed()

    @cached_property
    def _open_field(self) -> list[str]:
        """Everyone who has been in a round, or could be in the next."""
        state = self.state
        goes_on = not state.finished_at and state.present_stage == 0
        return [
            each.id
            for each in state.entrants
            if each.id in self._placed
            or (goes_on and not (each.alone or each.substitute or each.withdrawn))
        ]

    def _steps_for_those_still_in(self, newcomers: int) -> int:
        """An upper bound, which matters only once entrants have left or come late."""
        field = set(self.field) if self.before else self._placed
        gone = {e.id for e in self.state.entrants if e.id in field and not e.outlasted(self.index)}
        size, seats = self.size + newcomers - len(gone), table_size(self.terms)
        if size < seats:
            return 0
        if seats == 4 or size > self.terms.rounds:
            return self.terms.rounds
        met = defaultdict(set)
        for table in (table for round_ in self.rounds for table in round_.tables):
            if gone.isdisjoint(table.entrants):
                one, other = table.entrants
                met[one].add(other)
                met[other].add(one)
        most_met = max(map(len, met.values()), default=0)
        unplayed = (size * (size - 1) - sum(map(len, met.values()))) // 2
        return min(size - 1 - most_met + size % 2, unplayed // (size // 2))
