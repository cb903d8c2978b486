"""Every pairs game's terms as plain data, for the referee, the bots' kernel and the score pad."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Final, Literal, NamedTuple, TypeAlias

from dobleseis.engine.rules.results import Decider, HandResult, TieBreak

Opener: TypeAlias = Literal["winner", "rotating"]
Counted: TypeAlias = Literal["others", "all", "opponents"]

DOUBLE_BLANK_IN_A_RECOUNT: Final = 15
HANDS_WITH_A_PREMIO: Final = 4


class Stakes(NamedTuple):
    """What the hands before it add to a hand."""

    multiplier: int = 1
    carried: int = 0
    """Points left by void hands."""
    one_all: int = 0
    """The point more that a hand is played for at one all."""
    premio: int = 0
    """A bonus for its winner."""


@dataclass(frozen=True, slots=True, kw_only=True)
class PairsScoring:
    """A game's option sets the term of the same name. A bonus of 0 is not played."""

    scoring: Literal["pips", "batidas", "wins"] = "pips"
    """A won hand is worth the pips counted, its batida, or 1."""
    count: Counted = "opponents"
    cruzada_points: int = 4
    names_batidas: bool = False
    """Whether a hand's result says how its winner went out."""
    block_winner: Decider = "team"
    block_tie: TieBreak = "void"

    salida_bonus: int = 0
    salida_doubles: bool = False
    """Whether a salida is paid twice after a tile that is not a double."""
    paso_corrido_bonus: int = 0
    capicua_bonus: int = 0
    chuchazo_bonus: int = 0
    block_bonus: int = 0
    premio_bonus: int = 0
    """For winning the first hand. Each of the next three pays a quarter of it less."""
    bonus_can_finish: bool = True

    capicua_doubles: bool = False
    key_tile: bool = False
    """Whether a capicúa with the last tile of both its numbers is worth 1 more."""
    voids_carry: bool = False
    """Whether each void hand adds 1 to the next hand that is won."""
    one_all: bool = False
    bruk: bool = False
    """Whether a hand won against a side that has points sends both back to 0."""
    many_doubles: Literal["ask_5", "ask_4", "regional", "off"] = "off"

    must_open_double: bool = True
    """Whether a seat that opens by holding the highest double must lay it."""
    opener: Opener = "winner"
    cedes: bool = False
    """Whether a seat that opens because it won may hand the opening to its partner."""
    after_void: Literal["as_before", "same_seat", "afresh"] = "as_before"
    """After a hand with no winner, the next is opened by the same rule as it was, by the same
    seat, or as at the start of the match."""

    @property
    def batidas(self) -> tuple[int, int, int, int]:
        """Simples, carroça, lá-e-lô and cruzada, where pips are not the points."""
        return (1, 2, 3, self.cruzada_points) if self.scoring == "batidas" else (1, 1, 1, 1)

    def stakes(self, earlier: Sequence[HandResult]) -> Stakes:
        """Of the hand after `earlier`."""
        won = hands_to_last_win(earlier)
        unwon = [hand.ending for hand in earlier[won:]]
        quarters = max(0, HANDS_WITH_A_PREMIO - len(earlier))
        return Stakes(
            2 if self.many_doubles == "regional" and "redeal" in unwon else 1,
            unwon.count("block") if self.voids_carry else 0,
            int(self.one_all and self._is_one_all(earlier, won)),
            self.premio_bonus * quarters // HANDS_WITH_A_PREMIO,
        )

    def is_bruk(self, hand: HandResult) -> bool:
        return self.bruk and hand.winner is not None and not any(hand.score)

    def _is_one_all(self, earlier: Sequence[HandResult], won: int) -> bool:
        if won < 2:
            return False
        before, last = earlier[won - 2], earlier[won - 1]
        return sum(before.score) == 1 if self.is_bruk(last) else last.score == (1, 1)


def hands_to_last_win(earlier: Sequence[HandResult]) -> int:
    """How many hands there are up to the last one that had a winner, itself included."""
    hands = len(earlier)
    while hands and earlier[hands - 1].winner is None:
        hands -= 1
    return hands
