"""A tournament as `GET /api/tournaments/{id}` sends it.

The largest take tens of milliseconds to build from nothing, so that is done in steps with rests
between them. Most of one version is the same in the next, and is used again: viewed, encoded and
compressed.
"""

import asyncio
import struct
import zlib
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from time import perf_counter
from typing import TypeVar

from dobleseis.encoding import adapter
from dobleseis.features.tournaments.bodies import (
    Standing,
    Tournament,
    TournamentEntrant,
    TournamentRound,
)
from dobleseis.features.tournaments.model import round_views, views
from dobleseis.features.tournaments.model.course import Course
from dobleseis.features.tournaments.model.standings import standings
from dobleseis.features.tournaments.model.state import State

T = TypeVar("T")

SHORTEST_REST_S = 0.002
_GZIP_HEADER = b"\x1f\x8b\x08\x00\x00\x00\x00\x00\x00\xff"
_LAST_BLOCK = b"\x03\x00"


@dataclass(frozen=True, slots=True)
class _Piece:
    text: bytes
    deflated: bytes
    """Whole blocks that refer to nothing before them, so pieces can be laid end to end."""


@dataclass(frozen=True)
class Page:
    version: int
    _pieces: Sequence[_Piece]

    @cached_property
    def body(self) -> bytes:
        return b"".join(piece.text for piece in self._pieces)

    @cached_property
    def gzipped_body(self) -> bytes:
        trailer = struct.pack("<II", self._crc, sum(len(piece.text) for piece in self._pieces))
        return b"".join([_GZIP_HEADER, *(p.deflated for p in self._pieces), _LAST_BLOCK, trailer])

    @property
    def etag(self) -> str:
        """Names can be withheld, and a failover can repeat a version, so the body counts too."""
        return f"{self.version}-{self._crc:08x}"

    @cached_property
    def _crc(self) -> int:
        crc = 0
        for piece in self._pieces:
            crc = zlib.crc32(piece.text, crc)
        return crc


class PageMaker:
    """For one tournament. It keeps the last view and page that it made."""

    def __init__(self) -> None:
        self._last: tuple[State, Tournament] | None = None
        self._pieces: dict[int, tuple[object, _Piece]] = {}
        """By the `id` of a part of a view, which is kept so that the id stays its own."""

    async def view(self, course: Course) -> Tournament:
        state = course.state
        rounds = [
            self._same_round(course, number) or await _step(round_views.round_at, course, number)
            for number in range(1, len(state.rounds) + 1)
        ]
        entrants = self._same_entrants(state) or await _step(views.entrants, course)
        rows = self._same_standings(state) or await _step(standings, course)
        self._last = state, await _step(views.tournament_with, course, entrants, rows, rounds)
        return self._last[1]

    async def page(self, view: Tournament) -> Page:
        known, kept = self._pieces, {}
        entrants = tuple[TournamentEntrant, ...]
        parts: list[tuple[bytes, object, object]] = [
            (b'{"entrants":', view.entrants, entrants),
            *(
                (b"," if n else b',"rounds":[', r, TournamentRound)
                for n, r in enumerate(view.rounds)
            ),
        ]
        for before, part, kind in parts:
            kept[id(part)] = known.get(id(part)) or (part, await _step(_piece, before, part, kind))
        self._pieces = kept
        rest = await _step(_rest, b"]," if view.rounds else b',"rounds":[],', view)
        return Page(view.version, [*(kept[id(part)][1] for _, part, _ in parts), rest])

    def _same_round(self, course: Course, number: int) -> TournamentRound | None:
        if self._last is None or number > len(self._last[0].rounds):
            return None
        (was, view), state, round_ = self._last, course.state, course.state.round(number)
        shown = view.rounds[number - 1]
        same = (was.settings, was.draws, was.round(number)) == (state.settings, state.draws, round_)
        over = round_.finished_at and shown.byes == round_views.byes(course, round_)
        return shown if same and over else None

    def _same_standings(self, state: State) -> tuple[Standing, ...] | None:
        """As after a pad's entry, or a change of a live score."""

        def facts(of: State) -> object:
            tables = [(table.sides, table.result) for table in of.tables()]
            rounds = [(each.started, each.byes, len(each.tables)) for each in of.rounds], tables
            return of.status, of.settings, of.penalties, of.draws, of.entrants, of.people, rounds

        if self._last is None or len(self._last[0].acts) != len(state.acts):
            return None
        return self._last[1].standings if facts(self._last[0]) == facts(state) else None

    def _same_entrants(self, state: State) -> tuple[TournamentEntrant, ...] | None:
        if self._last is None or state.status == "open":
            return None
        was, view = self._last
        same = (was.entrants, was.people, was.draws) == (state.entrants, state.people, state.draws)
        return view.entrants if same and was.status != "open" else None


def _piece(before: bytes, part: object, kind: object) -> _Piece:
    return _packed(before + adapter(kind).serializer.to_json(part))


def _rest(before: bytes, view: Tournament) -> _Piece:
    text = adapter(Tournament).serializer.to_json(view, exclude={"entrants", "rounds"})
    return _packed(before + text.removeprefix(b"{"))


def _packed(text: bytes) -> _Piece:
    deflater = zlib.compressobj(level=1, wbits=-zlib.MAX_WBITS)
    return _Piece(text, deflater.compress(text) + deflater.flush(zlib.Z_SYNC_FLUSH))


async def _step(work: Callable[..., T], *arguments: object) -> T:
    """Rests for as long as it worked. A move takes several turns of the event loop to go through,
    so yielding for only one would let each step hold up the same moves again.
    """
    started = perf_counter()
    result = work(*arguments)
    if (worked_s := perf_counter() - started) > SHORTEST_REST_S:
        await asyncio.sleep(worked_s)
    return result
