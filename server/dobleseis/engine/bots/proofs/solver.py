"""The exact search: can the solver win the hand for sure?

Another seat may make any move that some remaining deal allows, and each move narrows the deals. So
the solver's later choices rest only on what they have seen, and deals are listed only in a block.
"""

from collections.abc import Iterator
from typing import Literal, TypeAlias

from dobleseis.engine.bots.proofs.position import PARTNER, SOLVER, Hands, Position, tiles_in
from dobleseis.engine.rules.hand import Deal, Hand, Opening, played
from dobleseis.engine.rules.mode import Rules
from dobleseis.engine.rules.results import Settlement
from dobleseis.engine.rules.tiles import Move

Finish: TypeAlias = Literal["solver_out", "partner_out", "block"]


class TooLong(Exception):
    """The search has used up its steps."""


class Solver:
    """Remembers each position that it has settled."""

    def __init__(
        self,
        rules: Rules,
        partner_helps: bool = False,
        most_steps: float = float("inf"),
        opener: int = SOLVER,
    ) -> None:
        """`partner_helps` is for positions with a single deal. `opener` can decide a tied block."""
        self.steps = 0
        """Positions settled, and deals counted in blocks."""
        self._rules, self._opening = rules, Opening(opener)
        self._most_steps = most_steps
        self._our_seats = (SOLVER, PARTNER) if partner_helps else (SOLVER,)
        self._wins: dict[Position, bool] = {}
        self._resistance: dict[Position, tuple[int, int]] = {}

    def wins(self, position: Position) -> bool:
        known = self._wins.get(position)
        if known is None:
            known = self._wins[position] = self._search(position)
        return known

    def winning_moves(self, position: Position) -> list[Move]:
        return [move for move, after in position.options() if self.wins(after)]

    def blocks(self, blocked: Position) -> Iterator[tuple[Hands, Settlement]]:
        """Each deal, and the rules' verdict on it."""
        # Of a hand's moves, the rules need only who laid the last tile.
        moves = (played(blocked.last_mover, "0-0"),)
        for hands in blocked.deals():
            self._step()
            tiles = tuple(map(tiles_in, hands))
            hand = Hand(Deal(tiles, ()), self._opening, tiles, (), blocked.ends, moves, ())
            yield hands, self._rules.settle_block(hand, ())

    def lost_blocks(self, blocked: Position) -> Iterator[Hands]:
        return (hands for hands, end in self.blocks(blocked) if end.winner not in (SOLVER, PARTNER))

    def resistance(self, won: Position) -> tuple[int, int]:
        """Against the hardest defence: how often the solver can still go wrong, and their turns."""
        if won.is_over:
            return 0, 0
        if won not in self._resistance:
            options = [after for _, after in won.options()]
            if won.turn == SOLVER:
                good = [after for after in options if self.wins(after)]
                traps, turns = min(map(self.resistance, good))
                self._resistance[won] = traps + (len(good) < len(options)), turns + 1
            else:
                self._resistance[won] = max(map(self.resistance, options))
        return self._resistance[won]

    def hardest_reply(self, won: Position) -> tuple[Move, Position]:
        return max(won.options(), key=lambda option: self.resistance(option[1]))

    def quickest_move(self, won: Position) -> tuple[Move, Position]:
        good = (option for option in won.options() if self.wins(option[1]))
        return min(good, key=lambda option: self.resistance(option[1]))

    def finishes(self, won: Position) -> set[Finish]:
        """Every way in which the hand can end, if the solver keeps to `quickest_move`."""
        found: set[Finish] = set()
        waiting, seen = [won], {won}
        while waiting:
            position = waiting.pop()
            if position.is_over:
                found.add(finish_of(position))
                continue
            own_turn = position.turn == SOLVER
            options = [self.quickest_move(position)] if own_turn else position.options()
            new = {after for _, after in options} - seen
            seen |= new
            waiting += new
        return found

    def _search(self, position: Position) -> bool:
        self._step()
        if position.is_out:
            return position.last_mover in (SOLVER, PARTNER)
        if position.is_blocked:
            return not any(self.lost_blocks(position))
        ours = position.turn in self._our_seats
        for _, after in position.options():
            if self.wins(after) == ours:
                return ours
        return not ours

    def _step(self) -> None:
        self.steps += 1
        if self.steps > self._most_steps:
            raise TooLong


def finish_of(won: Position) -> Finish:
    if not won.is_out:
        return "block"
    return "solver_out" if won.last_mover == SOLVER else "partner_out"
