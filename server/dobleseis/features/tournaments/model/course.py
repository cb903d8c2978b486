"""The course of a tournament: its stages, its standings and its podium, from the results alone."""

from functools import cached_property

from dobleseis.features.tournaments.model.ranking import (
    Measure,
    Ranker,
    Ranking,
    disqualified_last,
)
from dobleseis.features.tournaments.model.stage import Stage
from dobleseis.features.tournaments.model.state import Entrant, State
from dobleseis.features.tournaments.model.tally import Tallies, summed
from dobleseis.identity import PlayerId

ON_THE_PODIUM = 3
_NOWHERE = float("-inf")


class Course:
    """Make a new one after changing the state, since it works each thing out only once."""

    def __init__(self, state: State) -> None:
        self.state = state
        self.stages: list[Stage] = []
        for index in range(len(state.settings.stages)):
            self.stages.append(Stage(state, index, self.stages[-1] if self.stages else None))

    @property
    def complete(self) -> bool:
        return self.stages[-1].complete

    @property
    def current(self) -> Stage:
        """The first stage that has something left to play, or else the last."""
        return next((stage for stage in self.stages if not stage.complete), self.stages[-1])

    @cached_property
    def drawn(self) -> list[Stage]:
        """The stages whose field is known: the first, once it has been paired."""
        if not self.state.rounds:
            return []
        last = self.state.present_stage if self.state.ended_early else len(self.stages)
        return [stage for stage in self.stages[: last + 1] if stage.reached]

    @cached_property
    def planned_rounds(self) -> int:
        """In a best of three or a double elimination, at most."""
        if self.state.finished_at:
            return len(self.state.rounds)
        to_come = 0
        for stage in self.stages:
            if not stage.complete:
                games = stage.terms.best_of
                last = stage.rounds[-1].game if stage.rounds else games
                to_come += (stage.steps - stage.steps_begun) * games + games - last
        return max(len(self.state.started_rounds) + to_come, len(self.state.rounds))

    @cached_property
    def totals(self) -> Tallies:
        if len(self.stages) == 1:
            return self.stages[0].tallies
        return summed(stage.tallies for stage in self.stages)

    @cached_property
    def ranking(self) -> Ranking:
        """By how far each got, and then by all their results."""
        first, state = self.stages[0], self.state
        if len(self.stages) == 1 and first.by_standing:
            return disqualified_last(state, first.rankings[0])
        listed = first.field
        if not first.by_standing and state.status == "open":
            listed = [e.id for e in state.entrants if not (e.alone or e.substitute or e.withdrawn)]
        measures, further = [], set[str]()
        for stage in reversed(self.drawn):
            measures += _measures(stage, listed, further)
            further.update(stage.field)
        round_robin = first.terms.format == "round_robin"
        ranking = Ranker(state, self.totals, round_robin, measures).rank(listed)
        return disqualified_last(state, self._with_their_tables_reasons(ranking))

    @cached_property
    def ranks(self) -> dict[str, int]:
        return {entrant: rank for rank, (entrant, _) in enumerate(self.ranking, 1)}

    @cached_property
    def entrants(self) -> dict[str, Entrant]:
        return self.state.by_id()

    @cached_property
    def entrant_by_player(self) -> dict[PlayerId, Entrant]:
        state = self.state
        return {player: each for each in state.entrants for player in state.players_of(each)}

    @cached_property
    def podium(self) -> list[str]:
        """Empty unless somebody won: a bracket needs its champion, and a table's leader a win."""
        if not self.state.finished_at:
            return []
        last, entrants = self.drawn[-1], self.entrants
        placed = [each for each, _ in self.ranking if not entrants[each].disqualified]
        if last.tree and not (len(last.tree.survivors) == 1 and last.tree.survivors[0]):
            return []
        if last.terms.groups > 1 and last is not self.stages[-1]:
            return []
        return placed[:ON_THE_PODIUM] if placed and self.totals[placed[0]].wins else []

    def _with_their_tables_reasons(self, ranking: Ranking) -> Ranking:
        """Where a stage's only table parts two entrants, it also says by what."""
        reasons = {
            entrant: criterion if len(stage.rankings) == 1 else "group_rank"
            for stage in self.drawn
            for rows in stage.rankings
            for entrant, criterion in rows
        }
        return [(each, reasons[each] if by == "group_rank" else by) for each, by in ranking]


def _measures(stage: Stage, listed: list[str], further: set[str]) -> list[Measure]:
    """What a stage says of the order of those `listed`, some of whom got `further`."""
    nowhere = dict.fromkeys(listed, _NOWHERE)
    if stage.tree:
        return [("bracket", nowhere | {e: -place for e, place in stage.tree.progress().items()})]
    ranks = {each: -rank for rows in stage.rankings for rank, (each, _) in enumerate(rows)}
    if len(stage.rankings) == 1:
        ranks |= dict.fromkeys(ranks if stage.state.counts_as_format_1 else further, 0)
    return [("stage", nowhere | dict.fromkeys(ranks, 0)), ("group_rank", nowhere | ranks)]
