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
    """For a job to call while it runs."""
    _send((False, (done, total)))


def _send(message: object) -> None:
    with open(_ANSWERS, "wb", closefd=False) as answers:
        answers.write(framed(message))


def _listen(jobs: SimpleQueue[bytes]) -> None:
    """However the node ends, its end of the pipe closes, and the worker ends too, even mid-job."""
    with open(0, "rb", closefd=False) as node:
        while len(header := node.read(HEADER.size)) == HEADER.size:
            jobs.put(node.read(HEADER.unpack(header)[0]))
    os._exit(0)


def _serve(niceness: int) -> None:
    # A stray print must not end up among the answers.
    os.dup2(1, _ANSWERS)
    os.dup2(2, 1)
    # Ctrl-C reaches the whole process group, and the node still wants its last moves.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if sys.platform != "win32":
        os.nice(niceness)
    jobs: SimpleQueue[bytes] = SimpleQueue()
    Thread(target=_listen, args=(jobs,), daemon=True).start()
    while True:
        job, arguments = pickle.loads(jobs.get())
        _send((True, job(*arguments)))


if __name__ == "__main__":
    _serve(int(sys.argv[1]))
