"""Seeded matches, played and checked once. Their sums can be kept in a file between runs."""

from collections.abc import Sequence
from pathlib import Path
from time import process_time

from msgspec import Struct, json

from benchmarks.fair_play.players import play
from dobleseis.engine.grading.choices import choices_in
from dobleseis.engine.grading.hidden_tiles import FirstLook, can_be_checked
from dobleseis.engine.rules.mode import Rules
from dobleseis.engine.rules.record import Record, recorded_hands
from dobleseis.engine.rules.referee import hand_by_hand
from dobleseis.features.analysis.fairplay.scores import Sums


class PairMatch(Struct, frozen=True):
    """One pair's part in one match."""

    pair: str
    dealt: int
    hands: int
    """Those in which it made a choice that was checked."""
    partner: Sums
    rivals: Sums


class CheckedMatch(Struct, frozen=True):
    seed: str
    pairs: list[PairMatch]
    play_s: float
    check_s: float


class Matches:
    def __init__(self, rules: Rules, seed: int, file: Path | None) -> None:
        self.used: list[CheckedMatch] = []
        self._rules, self._seed, self._file = rules, seed, file
        lines = file.read_bytes().splitlines() if file and file.exists() else []
        kept = (json.decode(line, type=CheckedMatch) for line in lines)
        self._kept = {match.seed: match for match in kept}

    def checked(self, name: str, pairs: Sequence[str], sides: int) -> list[PairMatch]:
        """The match of that name between two pairs, of which the first `sides` are checked."""
        seed = f"{self._rules.mode}:{self._seed}:{name}"
        match = self._kept.get(seed)
        if match is None:
            match = self._play(seed, pairs, sides)
            if self._file:
                with self._file.open("ab") as file:
                    file.write(json.encode(match) + b"\n")
        self.used.append(match)
        return match.pairs

    def _play(self, seed: str, pairs: Sequence[str], sides: int) -> CheckedMatch:
        started = process_time()
        hands = recorded_hands(play(self._rules, pairs, seed))
        played = process_time()
        record = Record.model_validate({"rules": self._rules, "hands": hands})
        choices = filter(can_be_checked, choices_in(list(hand_by_hand(record))))
        gains = [FirstLook(choice).gain() for choice in choices if choice.view.seat % 2 < sides]
        checked = []
        for side in range(sides):
            own = [gain for gain in gains if gain.seat % 2 == side]
            partner, rivals = Sums.of(g.partner for g in own), Sums.of(g.rivals for g in own)
            with_choices = len({gain.hand for gain in own})
            checked.append(PairMatch(pairs[side], len(hands), with_choices, partner, rivals))
        return CheckedMatch(seed, checked, played - started, process_time() - played)
