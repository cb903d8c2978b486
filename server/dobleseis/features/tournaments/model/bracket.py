"""A knock-out or a double elimination: its ties, and how far everyone has got."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import TypeAlias

from dobleseis.features.tournaments.bodies import BracketPart, StageTerms
from dobleseis.features.tournaments.model.meetings import Meeting, Results, Side


@dataclass(slots=True, eq=False)
class Tie:
    meeting: Meeting
    part: BracketPart
    worst_place: int
    """Whoever is in it finishes here or better."""
    feeds: list["Tie"] = field(default_factory=list)
    """The ties that its winner and its loser go to."""


_Source: TypeAlias = tuple[Side, Tie | None]
"""Who comes to a tie, and from which."""


class Tree:
    def __init__(self, places: Sequence[str | None], terms: StageTerms, results: Results) -> None:
        self._results = results
        self._in_step: Counter[int] = Counter()
        self.ties: list[Tie] = []
        """Each comes after those that feed it."""
        self.winners: list[list[Tie]] = []
        self.losers: list[list[Tie]] = []
        self.finals: list[Tie] = []
        self.third: Tie | None = None
        double = terms.format == "double_elimination"
        left: list[_Source] = [([each] if each else [], None) for each in places]
        while len(left) > max(terms.advance, 1):
            part: BracketPart = "final" if len(left) == 2 and not double else "winners"
            self.winners.append(self._round(left[::2], left[1::2], part, len(left)))
            left = _winners(self.winners[-1])
        if terms.third_place and len(self.winners) > 1:
            self.third = self._tie(*_losers(self.winners[-2]), part="third_place", worst_place=4)
        if double:
            left = [self._finals(left[0], self._losers_bracket(), terms.second_final)]
        self.survivors = [side for side, _ in left]
        """The champion, or those who go on, in the order of the bracket."""

    def progress(self) -> dict[str, int]:
        """The best place that each has made sure of: 1 for the champion, then 2, 3, 4, 8, 16..."""
        reached = [(side, tie.worst_place) for tie in self.ties for side in tie.meeting.sides]
        reached += [(side, len(self.survivors)) for side in self.survivors]
        if self.third:
            reached.append((self.third.meeting.winner, 3))
        worst_first = sorted(reached, key=lambda each: -each[1])
        return {entrant: place for side, place in worst_first for entrant in side or ()}

    def _losers_bracket(self) -> _Source:
        """Those who lose among the winners drop in, each round, against those still in here."""
        left = _losers(self.winners[0])
        for number, ties in enumerate(self.winners[1:]):
            self.losers.append(self._round(left[::2], left[1::2], "losers", 2 * len(left)))
            # Crossed over, so that two who have met do not meet again at once.
            dropping, half = _losers(ties), len(ties) // 2
            dropping = dropping[half:] + dropping[:half] if number % 2 else dropping[::-1]
            still = _winners(self.losers[-1])
            self.losers.append(self._round(dropping, still, "losers", 3 * len(ties)))
            left = _winners(self.losers[-1])
            for tie in ties:
                tie.worst_place = 3 * len(ties)
        return left[0]

    def _finals(self, unbeaten: _Source, challenger: _Source, twice: bool) -> _Source:
        final = self._tie(unbeaten, challenger, part="final", worst_place=2)
        self.finals.append(final)
        meeting = final.meeting
        if twice and not (meeting.decided and not (meeting.winning_side and meeting.played)):
            again = _losers([final])[0], _winners([final])[0]
            self.finals.append(self._tie(*again, part="second_final", worst_place=2))
        return _winners(self.finals)[-1]

    def _round(
        self, tops: Sequence[_Source], bottoms: Sequence[_Source], part: BracketPart, worst: int
    ) -> list[Tie]:
        pairs = zip(tops, bottoms, strict=True)
        return [self._tie(*pair, part=part, worst_place=worst) for pair in pairs]

    def _tie(self, *sources: _Source, part: BracketPart, worst_place: int) -> Tie:
        feeders = [tie for _, tie in sources if tie]
        step = max((tie.meeting.step + 1 for tie in feeders), default=0)
        meeting = self._results.meeting(step, self._in_step[step], sources[0][0], sources[1][0])
        self._in_step[step] += 1
        self.ties.append(Tie(meeting, part, worst_place))
        for feeder in feeders:
            feeder.feeds.append(self.ties[-1])
        return self.ties[-1]


def steps_of(size: int, terms: StageTerms) -> int:
    """At most, in a bracket with `size` places."""
    rounds = (size // max(terms.advance, 1) - 1).bit_length()
    return 2 * rounds + terms.second_final if terms.format == "double_elimination" else rounds


def _winners(ties: Sequence[Tie]) -> list[_Source]:
    return [(tie.meeting.winner, tie) for tie in ties]


def _losers(ties: Sequence[Tie]) -> list[_Source]:
    return [(tie.meeting.loser, tie) for tie in ties]
