"""How often do people meet? Random arrivals at Partida Rápida, on simulated time.

    python benchmarks/meeting.py

The matching, the tables, the referee and the bots are the server's own code. Only the people are
modelled: they come alone, stay for 25 minutes on average, and until then ask for another match
after each one.
"""

import argparse
import heapq
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from itertools import count
from random import Random
from typing import Literal, TypeAlias, get_args

from dobleseis.engine.bots.simple import simple
from dobleseis.engine.protocol.requests import MakeMove
from dobleseis.engine.rules.modes import parse_rules
from dobleseis.engine.rules.view import seat_view
from dobleseis.engine.table import commands, opening, playing, seating, vacancies
from dobleseis.engine.table.clock import Pace
from dobleseis.engine.table.draft import Draft
from dobleseis.engine.table.state import Table
from dobleseis.features.matchmaking.drop_ins import place, regroup
from dobleseis.features.matchmaking.pairing import pair_unrated
from dobleseis.features.presence.tickets import Ticket
from dobleseis.identity import Person, PlayerId, TableId
from dobleseis.settings import Settings

MEAN_STAY_MS = 25 * 60_000
WARM_UP_MS = 3 * MEAN_STAY_MS
THINKING_MS = (1_000, 7_000)
AT_THE_RESULT_MS = (3_000, 15_000)

_DEFAULTS = Settings.model_construct()
_PACE = Pace(
    _DEFAULTS.turn_ms, _DEFAULTS.bot_delay_ms, _DEFAULTS.hand_pause_ms, _DEFAULTS.idle_table_ms
)

Habit: TypeAlias = Literal["rematch", "search", "no_drop_in"]
"""What everyone sends after a match: `table.rematch`, or `queue.join` with or without `drop_in`."""
Leaving: TypeAlias = Literal["after_a_match", "at_any_moment"]


@dataclass(frozen=True, slots=True)
class Model:
    online: int
    habit: Habit = "search"
    leaving: Leaving = "after_a_match"
    even_pace: bool = False
    """Bots think as long as people, so that a hand lasts the same whoever plays it."""
    mode: str = "dominicano"


@dataclass(frozen=True, slots=True)
class Company:
    """Hands are counted by the people seated as each is dealt."""

    with_another: float
    with_four: float
    own_with_another: float
    """The same shares among the hands that a person plays: a hand counts once for each person."""
    own_with_four: float
    online: float
    """The mean over time."""


class _SeededRandomness:
    def __init__(self, random: Random) -> None:
        self._random = random

    def seed(self) -> str:
        return self._random.randbytes(32).hex()

    def id(self) -> str:
        return self._random.randbytes(12).hex()

    def code(self) -> str:
        return self.id()

    def order(self, size: int) -> list[int]:
        return self._random.sample(range(size), size)


class _Server:
    def __init__(self, model: Model, seed: int) -> None:
        self.people_at_deals: Counter[int] = Counter()
        self._online_ms = 0
        self._model = model
        self._random = Random(seed)
        self._randomness = _SeededRandomness(self._random)
        self._now = 0
        self._events: list[tuple[int, int, Callable[[], None]]] = []
        self._serial = count()
        self._online: dict[PlayerId, Person] = {}
        self._last_chose: dict[PlayerId, int] = {}
        self._tickets: dict[PlayerId, Ticket] = {}
        self._tables: dict[TableId, Table] = {}
        self._seated_at: dict[PlayerId, TableId] = {}

    def run(self, hands: int) -> float:
        """Returns how many were online, on average."""
        self._arrive()
        while self.people_at_deals.total() < hands:
            then, _, event = heapq.heappop(self._events)
            self._online_ms += len(self._online) * max(0, then - max(self._now, WARM_UP_MS))
            self._now = then
            event()
            self._match()
        return self._online_ms / (self._now - WARM_UP_MS)

    def _after(self, ms: float, event: Callable[[], None]) -> None:
        heapq.heappush(self._events, (self._now + round(ms), next(self._serial), event))

    def _arrive(self) -> None:
        player = PlayerId(self._randomness.id())
        self._online[player] = Person(player, "", account=False)
        self._search(player)
        self._last_chose[player] = self._now
        if self._model.leaving == "at_any_moment":
            self._after(self._random.expovariate(1 / MEAN_STAY_MS), partial(self._depart, player))
        self._after(self._random.expovariate(self._model.online / MEAN_STAY_MS), self._arrive)

    def _depart(self, player: PlayerId) -> None:
        del self._online[player], self._last_chose[player]
        self._tickets.pop(player, None)
        self._rise(player)

    def _rise(self, player: PlayerId) -> None:
        if table := self._seated_at.pop(player, None):
            self._decide(table, lambda draft: commands.leave(draft, player))

    def _search(self, player: PlayerId) -> None:
        self._rise(player)
        people, drop_in = (self._online[player],), self._model.habit != "no_drop_in"
        self._tickets[player] = Ticket(
            player, "rapida", self._model.mode, self._now, people, (), drop_in
        )
        self._after(_DEFAULTS.fill_after_ms, self._match)

    def _ask_for_another(self, player: PlayerId) -> None:
        if player not in self._online:
            return
        played_ms, self._last_chose[player] = self._now - self._last_chose[player], self._now
        # A chance in proportion to the time played gives stays of that mean.
        if (
            self._model.leaving == "after_a_match"
            and self._random.random() < played_ms / MEAN_STAY_MS
        ):
            self._depart(player)
            return
        table = self._tables[self._seated_at[player]]
        setup = table.play.setup
        if self._model.habit != "rematch" or regroup(setup, player, (), self._vacancies()):
            self._search(player)
        else:
            self._decide(table.id, partial(seating.ask_rematch, seat=setup.people()[player]))

    def _vacancies(self) -> list[vacancies.Vacancy]:
        found = (vacancies.vacancy_at(table.id, table.play) for table in self._tables.values())
        return [vacancy for vacancy in found if vacancy]

    def _match(self) -> None:
        """The steps of `Matchmaker`, with nothing to wait for and no race to lose."""
        while self._tickets:
            tickets = list(self._tickets.values())
            if placements := place(tickets, self._vacancies()):
                for ticket, table in placements:
                    self._seat(table, [ticket], partial(vacancies.drop_in, people=ticket.people))
            elif lineups := pair_unrated(tickets, self._now, _DEFAULTS.fill_after_ms):
                for lineup in lineups:
                    table, rules = (
                        TableId(self._randomness.id()),
                        parse_rules({"mode": self._model.mode}),
                    )
                    self._tables[table] = opening.unopened(table, rules, _PACE.turn_ms)
                    decision = partial(
                        opening.open_matched,
                        queue=lineup.queue,
                        entrants=lineup.entrants,
                        drop_in=lineup.drop_in,
                    )
                    self._seat(table, list(lineup.tickets), decision)
            else:
                return

    def _seat(
        self, table: TableId, tickets: list[Ticket], decision: Callable[[Draft], None]
    ) -> None:
        for (player,) in (ticket.players for ticket in tickets):
            del self._tickets[player]
            self._seated_at[player] = table
        self._decide(table, decision)

    def _decide(self, table_id: TableId, decision: Callable[[Draft], None]) -> None:
        before = self._tables[table_id]
        draft = Draft(before, self._now, _PACE, self._randomness)
        decision(draft)
        change = draft.change(str(next(self._serial)))
        assert change
        table = self._tables[table_id] = change.after
        play = table.play
        if play.setup.closed:
            del self._tables[table_id]
        elif play.setup.status == "playing":
            turn = play.match.turn
            thinks = turn is not None and (self._model.even_pace or not play.bot_at(turn))
            due = table.deadline or self._now
            wait_ms = self._random.uniform(*THINKING_MS) if thinks else due - self._now
            self._after(wait_ms, partial(self._play_on, table))
        elif before.play.setup.status == "playing":
            for player in play.setup.people():
                pause_ms = self._random.uniform(*AT_THE_RESULT_MS)
                self._after(pause_ms, partial(self._ask_for_another, player))

    def _play_on(self, table: Table) -> None:
        if self._tables.get(table.id) is not table:
            return
        play, turn = table.play, table.play.match.turn
        if turn is not None:
            choice = simple(seat_view(play.match, turn))
            move = MakeMove(type="move", table=table.id, ply=play.ply, move=choice)
            self._decide(table.id, partial(playing.move, seat=turn, request=move))
            return
        if self._now >= WARM_UP_MS:
            self.people_at_deals[len(play.setup.people())] += 1
        self._decide(table.id, playing.deal)


def simulate(model: Model, hands: int, seed: int) -> Company:
    server = _Server(model, seed)
    mean_online = server.run(hands)
    dealt = server.people_at_deals
    played = sum(people * count for people, count in dealt.items())
    return Company(
        with_another=1 - dealt[1] / hands,
        with_four=dealt[4] / hands,
        own_with_another=1 - dealt[1] / played,
        own_with_four=4 * dealt[4] / played,
        online=mean_online,
    )


def main() -> None:
    parser = argparse.ArgumentParser(description="Simulate who meets whom in Partida Rápida.")
    parser.add_argument("--online", type=int, nargs="+", default=[5, 10, 30, 100])
    parser.add_argument("--habit", choices=get_args(Habit), default="search")
    parser.add_argument("--leaving", choices=get_args(Leaving), default="after_a_match")
    parser.add_argument("--even-pace", action="store_true")
    parser.add_argument("--hands", type=int, default=10_000)
    parser.add_argument("--mode", default="dominicano")
    parser.add_argument("--seed", type=int, default=1)
    given = parser.parse_args()
    print("| online | mean | with another | with four | own, with another | own, with four |")
    print("| --- | --- | --- | --- | --- | --- |")
    for online in given.online:
        model = Model(online, given.habit, given.leaving, given.even_pace, given.mode)
        row = simulate(model, given.hands, given.seed)
        shares = (row.with_another, row.with_four, row.own_with_another, row.own_with_four)
        cells = " | ".join(f"{share:.1%}" for share in shares)
        print(f"| {online} | {row.online:.1f} | {cells} |", flush=True)


if __name__ == "__main__":
    main()
