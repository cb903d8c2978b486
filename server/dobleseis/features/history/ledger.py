"""Some players' totals and ratings, loaded together, changed in memory and written together."""

from collections import Counter
from collections.abc import Collection
from typing import Any, TypeAlias

from sqlalchemy import Connection, bindparam, select

from dobleseis.engine.table.results.entrants import Rating
from dobleseis.engine.table.results.ratings import STARTING
from dobleseis.features.history import schema
from dobleseis.features.history.boards import board_of
from dobleseis.features.history.entries import Rated
from dobleseis.features.history.leaderboards import BAND, score_of
from dobleseis.identity import MatchId, PlayerId
from dobleseis.infra.sql.schema import upsert

Row: TypeAlias = dict[str, Any]

_PLAYERS = bindparam("players", expanding=True)  # type: ignore[var-annotated]
_HISTORIES = select(schema.histories).where(schema.histories.c.player.in_(_PLAYERS))
_TOTALS = select(schema.totals).where(schema.totals.c.player.in_(_PLAYERS))
_RATED_IN = select(schema.ratings).where(schema.ratings.c.match == bindparam("match"))
_NO_TOTALS = dict.fromkeys(schema.COUNTS, 0) | {"games": 0, "score": None}


class Ledger:
    def __init__(self, connection: Connection, players: Collection[PlayerId]) -> None:
        self._connection = connection
        asked = {"players": list(players)}
        self._histories: dict[PlayerId, Row] = {
            row.player: dict(row) for row in connection.execute(_HISTORIES, asked).mappings()
        }
        self._totals: dict[tuple[PlayerId, str], Row] = {
            (row.player, row.mode): dict(row)
            for row in connection.execute(_TOTALS, asked).mappings()
        }
        self._partners: dict[tuple[PlayerId, str, PlayerId], Counter[str]] = {}
        self._ratings: list[Row] = []
        self._rated_in: dict[MatchId, dict[PlayerId, Row]] = {}

    def history(self, player: PlayerId) -> Row:
        new = {"player": player, "matches": 0, "listed": 0, "banned": False}
        return self._histories.setdefault(player, new)

    def totals(self, player: PlayerId, mode: str) -> Row:
        new = {"player": player, "mode": mode, "mu": STARTING.mu, "sigma": STARTING.sigma}
        return self._totals.setdefault((player, mode), new | _NO_TOTALS)

    def count(self, result: Row, times: int = 1) -> None:
        """Adds a row of `results` to its player's totals, or with -1 takes it out. No streaks."""
        totals = self.totals(result["player"], board_of(result["mode"], result["program"]))
        won, lisa = result["won"], result["lisa"]
        totals["played"] += times
        totals["wins"] += times * (won + (won and lisa))
        totals["losses"] += times * (not won)
        totals["lisas"] += times * (won and lisa)
        totals["lisas_taken"] += times * (lisa and not won)
        totals["with_bots"] += times * result["with_bots"]
        if result["partner"]:
            key = (result["player"], result["mode"], result["partner"])
            together = self._partners.setdefault(key, Counter())
            together.update(played=times, won=times * won, lisas=times * (won and lisa))

    def extend_streak(self, player: PlayerId, mode: str, won: bool) -> None:
        totals = self.totals(player, mode)
        totals["streak"] = max(totals["streak"], 0) + 1 if won else min(totals["streak"], 0) - 1
        totals["best_streak"] = max(totals["best_streak"], totals["streak"])

    def rate(self, player: PlayerId, mode: str, match: MatchId, at: int, rated: Rated) -> None:
        """A match that has rated the player before has its change replaced, not added to."""
        totals = self.totals(player, mode)
        if match not in self._rated_in:
            rows = self._connection.execute(_RATED_IN, {"match": match}).mappings()
            self._rated_in[match] = {row.player: dict(row) for row in rows}
        point = self._rated_in[match].get(player)
        if point is None:
            totals["games"] += 1
            totals["sigma"] *= rated.sigma_factor
            point = {"player": player, "mode": mode, "game": totals["games"], "match": match}
            point |= {"rating": round(totals["mu"]), "points": 0}
        change = rated.points - point["points"]
        totals["mu"] += change
        point = point | {"at": at, "rating": point["rating"] + change, "points": rated.points}
        self._rated_in[match][player] = point
        self._ratings.append(point)

    def save(self) -> None:
        moved: Counter[tuple[str, int]] = Counter()
        for (player, mode), totals in self._totals.items():
            rating = Rating(totals["mu"], totals["sigma"], totals["games"])
            placed = rating.games and not self.history(player)["banned"]
            before, totals["score"] = totals["score"], score_of(rating) if placed else None
            for score, players in ((before, -1), (totals["score"], 1)):
                if score is not None:
                    moved[mode, score // BAND] += players
        bands = [
            {"mode": mode, "band": band, "players": n} for (mode, band), n in moved.items() if n
        ]
        partners = [
            {"player": player, "mode": mode, "partner": partner, **counts}
            for (player, mode, partner), counts in self._partners.items()
        ]
        upsert(self._connection, schema.histories, list(self._histories.values()))
        upsert(self._connection, schema.totals, list(self._totals.values()))
        upsert(self._connection, schema.bands, bands, add=True)
        upsert(self._connection, schema.partners, partners, add=True)
        upsert(self._connection, schema.ratings, self._ratings)
