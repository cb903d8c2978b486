"""A tournament as `GET /api/tournaments/{id}` sends it.

The largest take tens of milliseconds to build from nothing, so that is done in steps with rests
between them. Most of one version is the same in the next, and is used again: viewed, encoded and
compressed.
"""

import struct
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from isal import isal_zlib
from msgspec.structs import replace

from dobleseis.encoding import adapter
from dobleseis.features.tournaments.bodies import (
    RoundTable,
    Standing,
    Tournament,
    TournamentEntrant,
    TournamentRound,
)
from dobleseis.features.tournaments.model import round_views, views
from dobleseis.features.tournaments.model.course import Course
from dobleseis.features.tournaments.model.standings import standings
from dobleseis.features.tournaments.model.state import State
from dobleseis.infra.steps import Steps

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
            crc = isal_zlib.crc32(piece.text, crc)
        return crc


class PageMaker:
    """For one tournament. It keeps the last view and page that it made."""

    def __init__(self) -> None:
        self._steps = Steps()
        self._last: tuple[State, Tournament] | None = None
        self._pieces: dict[int, tuple[object, _Piece]] = {}
        """By the `id` of a part of a view, which is kept so that the id stays its own."""

    async def view(self, course: Course) -> Tournament:
        state = course.state
        rounds = [await self._round(course, n) for n in range(1, len(state.rounds) + 1)]
        entrants = self._same_entrants(state) or await self._steps.take(views.entrants, course)
        rows = self._same_standings(state) or await self._steps.take(standings, course)
        self._last = (
            state,
            await self._steps.take(views.tournament_with, course, entrants, rows, rounds),
        )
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
            kept[id(part)] = known.get(id(part)) or (
                part,
                await self._steps.take(_piece, before, part, kind),
            )
        self._pieces = kept
        rest = await self._steps.take(_rest, b"]," if view.rounds else b',"rounds":[],', view)
        return Page(view.version, [*(kept[id(part)][1] for _, part, _ in parts), rest])

    async def _round(self, course: Course, number: int) -> TournamentRound:
        """The very object that it was before, if it has not changed."""
        if self._last is None or number > len(self._last[0].rounds):
            return await self._steps.take(round_views.round_at, course, number)
        was, shown = self._last[0], self._last[1].rounds[number - 1]
        known = _same_tables(was, shown, course.state)
        made = await self._steps.take(round_views.round_at, course, number, known)
        return shown if made == shown else made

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


def _same_tables(was: State, shown: TournamentRound, state: State) -> dict[int, RoundTable]:
    """A reported score's doubt depends on other tables, and who is missing on the field."""
    old, new = was.round(shown.number), state.round(shown.number)
    same_terms = (was.settings, was.draws) == (state.settings, state.draws)
    if not same_terms or replace(old, tables=[]) != replace(new, tables=[]):
        return {}
    same_field = not new.finished_at and (was.entrants, was.people) == (
        state.entrants,
        state.people,
    )
    return {
        view.number: view
        for before, now, view in zip(old.tables, new.tables, shown.tables, strict=False)
        if before == now
        and (view.status == "finished" or (same_field and view.status != "reported"))
    }


def _piece(before: bytes, part: object, kind: object) -> _Piece:
    return _packed(before + adapter(kind).serializer.to_json(part))


def _rest(before: bytes, view: Tournament) -> _Piece:
    text = adapter(Tournament).serializer.to_json(view, exclude={"entrants", "rounds"})
    return _packed(before + text.removeprefix(b"{"))


def _packed(text: bytes) -> _Piece:
    deflater = isal_zlib.compressobj(level=1, wbits=-isal_zlib.MAX_WBITS)
    return _Piece(text, deflater.compress(text) + deflater.flush(isal_zlib.Z_SYNC_FLUSH))
