"""A puzzle as it is kept. It holds no hidden tile, since its proof covers every deal."""

from hashlib import sha256
from typing import Literal, TypeAlias

from dobleseis.engine.bots.proofs.position import Lack, Position, position_of
from dobleseis.engine.rules.hand import Played, played
from dobleseis.engine.rules.mode import Rules
from dobleseis.engine.rules.modes import MODES
from dobleseis.engine.rules.tiles import Move, Tile
from dobleseis.engine.rules.value import Value

Theme: TypeAlias = Literal["passes", "firme", "block", "square", "all_pass", "hold_double", "long"]


class Problem(Value, frozen=True, array_like=True):
    """The first hand of a match under a mode's default rules, on the solver's turn."""

    mode: str
    tiles: tuple[Tile, ...]
    history: str
    """The moves so far, with commas between: thousands of puzzles stay in memory."""
    best: Move
    telling_passes: tuple[Lack, ...]
    """Passes that prove the win, none of which can be left out."""
    themes: tuple[Theme, ...] = ()
    rating: int = 0
    """An estimate, which solvers' answers then correct."""

    @property
    def id(self) -> str:
        """From the position alone, so that an answer never comes to stand for another puzzle."""
        written = f"{self.mode}:{','.join(self.tiles)}:{self.history}"
        return sha256(written.encode()).hexdigest()[:10]

    @property
    def rules(self) -> Rules:
        return MODES[self.mode].model_validate({})

    @property
    def moves(self) -> tuple[Played, ...]:
        moves = self.history.split(",")
        return tuple(played(place % 4, move) for place, move in enumerate(moves, -len(moves)))

    @property
    def position(self) -> Position:
        return position_of(self.tiles, self.moves)
