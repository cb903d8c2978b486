"""Four simulated players at one table, whatever server they play on."""

from abc import ABC, abstractmethod
from collections import deque
from collections.abc import Callable, Sequence
from functools import partial

from dobleseis.bench.wire import TEXT, Wire

SEATS = 4


class Foursome(ABC):
    """Plays the moves asked of it, one at a time. A move is made once all four have heard of it."""

    opcode = TEXT

    def __init__(self, ports: Sequence[int]) -> None:
        """The seats take the ports in turn."""
        self.ports = [ports[seat % len(ports)] for seat in range(SEATS)]
        self.wires = [Wire(partial(self.receive, seat), self.fail) for seat in range(SEATS)]
        self.fault: str | None = None
        self.on_made: Callable[[Foursome, float], None] = lambda table, asked_at: None
        self.asked: deque[float] = deque()
        """When each move that is not yet made was asked for."""
        self._next: tuple[int, bytes] | None = None
        self._unheard = 0

    @abstractmethod
    async def sit(self) -> None:
        """Connects the four and starts their match."""

    @abstractmethod
    def receive(self, seat: int, frame: bytes) -> None:
        """Calls `heard` for a frame that carries a move, and `offer` when it is `seat`'s turn."""

    def ask(self, at: float) -> None:
        self.asked.append(at)
        self._play()

    def at_rest(self) -> bool:
        return bool(self.fault or not self.asked)

    def offer(self, seat: int, message: bytes) -> None:
        self._next = seat, message
        self._play()

    def heard(self) -> None:
        self._unheard -= 1
        if self._unheard < 0:
            self.fail("the server made a move that nobody sent")
        elif not self._unheard:
            self.on_made(self, self.asked.popleft())
            self._play()

    def fail(self, reason: str) -> None:
        self.fault = self.fault or reason

    def close(self) -> None:
        for wire in self.wires:
            wire.close()

    def _play(self) -> None:
        if self._next and self.asked and not self._unheard:
            (seat, message), self._next, self._unheard = self._next, None, SEATS
            self.wires[seat].send(message, self.opcode)
