"""One process's share of an arena: it loads the bots, plays matches and saves their records."""

import faulthandler
import random
import sys
import traceback
from dataclasses import dataclass
from functools import partial
from importlib.util import module_from_spec, spec_from_file_location
from itertools import count
from pathlib import Path
from time import monotonic, process_time
from typing import BinaryIO, NamedTuple

from dobleseis.cli.arena_folders import BotFolders
from dobleseis.engine.bots.arena import Bout, Policy, bout_of, deals_of, play_match, seated
from dobleseis.engine.bots.clues import real_choices
from dobleseis.engine.rules.errors import IllegalMove
from dobleseis.engine.rules.match import Match
from dobleseis.engine.rules.mode import Rules
from dobleseis.engine.rules.record import RecordedPlayer
from dobleseis.engine.rules.shuffle import deal_from
from dobleseis.engine.rules.tiles import Move
from dobleseis.engine.rules.view import SeatView, seat_view
from dobleseis.game.bots import choose_as
from dobleseis.game.match import record_of
from dobleseis.game.views import Bot, public_view

BUILT_IN = ("simple", "club", "maestro", "exact")
LOADING_FACTOR = 6
"""A file may take this many times as long to load as it may over a move."""
NOTE_BYTES = 4096
REARM_S = 0.1
_LOADED = count()


@dataclass(frozen=True)
class Contest:
    rules: Rules
    teams: tuple[tuple[str, ...], tuple[str, ...]]
    matches: int
    seed: int
    records: Path | None
    timeout_s: float

    @property
    def names(self) -> list[str]:
        return list(dict.fromkeys([*self.teams[0], *self.teams[1]]))

    def short_name(self, name: str) -> str:
        """For records. A file goes by its folder too, if another bot has the same name."""
        stem = Path(name).stem
        if name in BUILT_IN or [Path(each).stem for each in self.names].count(stem) == 1:
            return stem
        return f"{Path(name).resolve().parent.name}_{stem}"


class PlayedMatch(NamedTuple):
    number: int
    bout: Bout
    seconds: dict[str, list[float]]
    """The CPU time of each bot's real choices."""


class Fault(Exception):
    """What went wrong. Where it did is in the `Notebook`."""


class Notebook:
    """A file that says what a bot is doing, and outlives a process that hangs or crashes.

    The note fills its first `NOTE_BYTES`. `faulthandler` writes the stack after that, and needs no
    help from a bot that is stuck in C or that catches every exception.
    """

    def __init__(self, file: BinaryIO) -> None:
        self._file = file
        self._armed_at = -REARM_S
        faulthandler.enable(file)

    def note(self, doing: str, timeout_s: float) -> None:
        """Ends the process unless another note, or `rest`, comes in time."""
        self._write(doing)
        # Arming starts a thread, which costs more than a quick bot's move does.
        if monotonic() - self._armed_at >= REARM_S:
            self._armed_at = monotonic()
            faulthandler.dump_traceback_later(timeout_s + REARM_S, exit=True, file=self._file)

    def rest(self) -> None:
        faulthandler.cancel_dump_traceback_later()
        self._armed_at = -REARM_S
        self._write("")

    def _write(self, note: str) -> None:
        self._file.seek(0)
        self._file.write(note.encode(errors="replace")[:NOTE_BYTES].ljust(NOTE_BYTES))


class Referee:
    def __init__(self, contest: Contest, notebook: Notebook) -> None:
        """Raises `Fault`, as `play` does."""
        self._contest = contest
        self._notebook = notebook
        self._policies: dict[str, Policy] = {}
        self._last_move = ""
        self._folder_of = {
            name: Path(name).resolve().parent for name in contest.names if name not in BUILT_IN
        }
        self._folders = BotFolders(self._folder_of.values())
        for name in contest.names:
            if name in BUILT_IN:
                self._policies[name] = policy_named(name, contest.rules, contest.seed)
            else:
                notebook.note(f"{name} failed as it was loaded", LOADING_FACTOR * contest.timeout_s)
                self._folders.enter(self._folder_of[name])
                self._policies[name] = partial(_ask, _load(Path(name)))
                notebook.rest()

    def play(self, number: int) -> PlayedMatch:
        contest = self._contest
        names = seated(contest.rules, contest.teams, number)
        seconds: dict[str, list[float]] = {name: [] for name in names}
        players = [partial(self._choose, number, name, seconds[name]) for name in names]
        # So that a bot which uses `random` repeats itself, in whichever process it plays.
        random.seed(f"{contest.seed}:{number}")
        try:
            match = play_match(contest.rules, players, deals_of(number, contest.seed))
        except IllegalMove as refusal:
            raise Fault(f"It played {self._last_move!r}, which is illegal: {refusal}.") from None
        self._notebook.rest()
        if contest.records:
            self._save(match, names, contest.records, number)
        return PlayedMatch(number, bout_of(match, number), seconds)

    def _choose(self, number: int, name: str, seconds: list[float], seen: SeatView) -> Move:
        if name not in BUILT_IN:
            self._notebook.note(self._position(number, name, seen), self._contest.timeout_s)
            self._folders.enter(self._folder_of[name])
        elif name in ("maestro", "exact"):
            self._notebook.rest()
        started = process_time()
        self._last_move = self._policies[name](seen)
        if len(real_choices(seen.ends, seen.legal)) > 1:
            seconds.append(process_time() - started)
        return self._last_move

    def _position(self, number: int, name: str, seen: SeatView) -> str:
        return (
            f"{name} failed in match {number + 1} of seed {self._contest.seed},"
            f" hand {len(seen.results) + 1}, move {len(seen.moves) + 1}, at seat {seen.seat}\n"
            f"  moves: {', '.join([move for _, move in seen.moves]) or 'none yet'}\n"
            f"  ends:  {seen.ends}\n"
            f"  tiles: {', '.join(seen.tiles)}\n"
            f"  legal: {', '.join(seen.legal)}"
        )

    def _save(self, match: Match, names: list[str], folder: Path, number: int) -> None:
        contest = self._contest
        players = tuple(
            RecordedPlayer(name=name, bot=name)
            if name in BUILT_IN
            else RecordedPlayer(name=contest.short_name(name), program=True)
            for name in names
        )
        teams = ("+".join(map(contest.short_name, team)) for team in contest.teams)
        file = (
            folder / f"{'-'.join(teams)}-{contest.rules.mode}-{contest.seed}-{number + 1:04}.json"
        )
        record = record_of(match).model_copy(update={"players": players})
        try:
            file.write_text(record.model_dump_json() + "\n", encoding="utf-8")
        except OSError as error:
            raise Fault(f"{file} cannot be written: {error.strerror}") from None


def policy_named(name: str, rules: Rules, seed: int) -> Policy:
    """A built-in bot, already compiled and warmed up so that its moves can be timed."""
    policy = partial(choose_as, name, seed=seed)
    match = Match.new(rules).deal(deal_from(rules.traits, "warm-up", ()))
    while match.turn is not None:
        match = match.play(policy(seat_view(match, match.turn)))
    return policy


def _load(file: Path) -> Bot:
    """As Python would run it, but not as `__main__`."""
    spec = spec_from_file_location(f"arena_bot_{next(_LOADED)}", file.resolve())
    assert spec is not None
    assert spec.loader is not None
    module = sys.modules[spec.name] = module_from_spec(spec)
    try:
        spec.loader.exec_module(module)
    except BaseException as error:
        raise _raised(error) from None
    choose: Bot | None = getattr(module, "choose", None)
    if choose is None or not callable(choose):
        raise Fault("It must define choose(view), which returns one of view.legal.")
    return choose


def _ask(choose: Bot, seen: SeatView) -> Move:
    view = public_view(seen)
    try:
        move: object = choose(view)
    except BaseException as error:
        raise _raised(error) from None
    if not isinstance(move, str):
        raise Fault(f"It returned {move!r}, which is not one of the strings in view.legal.")
    return str(move)


def _raised(error: BaseException) -> Fault:
    """The traceback from the bot's own code on."""
    report = traceback.TracebackException.from_exception(error)
    while report.stack and report.stack[0].filename.startswith((__file__, "<frozen importlib")):
        del report.stack[0]
    return Fault("It raised an exception.\n" + "".join(report.format()).rstrip())
