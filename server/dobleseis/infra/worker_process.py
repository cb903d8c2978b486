"""The inside of a worker: jobs come pickled on standard input, answers go to standard output."""

import os
import pickle
import signal
import sys
from queue import SimpleQueue
from struct import Struct
from threading import Thread

HEADER = Struct(">I")
_ANSWERS = 3


def framed(message: object) -> bytes:
    body = pickle.dumps(message)
    return HEADER.pack(len(body)) + body


def report_progress(done: int, total: int) -> None:
    """Called by a running job, to pass these to its caller's `on_progress`."""
    _send((False, (done, total)))


def _send(message: object) -> None:
    with open(_ANSWERS, "wb", closefd=False) as answers:
        answers.write(framed(message))


def _listen(pipe: int, jobs: SimpleQueue[bytes]) -> None:
    """Queues jobs, and ends the process, even mid-job, when the parent's death closes the pipe."""
    with open(pipe, "rb") as parent:
        while len(header := parent.read(HEADER.size)) == HEADER.size:
            jobs.put(parent.read(HEADER.unpack(header)[0]))
    os._exit(0)


def _serve(niceness: int) -> None:
    # A stray print must not end up among the answers.
    os.dup2(1, _ANSWERS)
    os.dup2(2, 1)
    # On Windows, importing numpy examines standard input, and so waits for any read of it to end.
    pipe = os.dup(0)
    with open(os.devnull, "rb") as nothing:
        os.dup2(nothing.fileno(), 0)
    # Ctrl-C reaches the whole process group, and the parent still wants its last answers.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if sys.platform != "win32":
        os.nice(niceness)
    jobs: SimpleQueue[bytes] = SimpleQueue()
    Thread(target=_listen, args=(pipe, jobs), daemon=True).start()
    while True:
        job = pickle.loads(jobs.get())
        _send((True, job()))


if __name__ == "__main__":
    _serve(int(sys.argv[1]))
