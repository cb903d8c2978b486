"""A real PostgreSQL server for tests."""

import os
import shutil
import signal
import subprocess
import tempfile
import time
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path

import psutil
import psycopg
import pytest

from scripts.postgres import postgres_folder
from tests.harness.redis_server import free_port

on_both_databases = pytest.mark.parametrize("database_url", ["sqlite", "postgresql"], indirect=True)


class PostgresServer:
    def __init__(self, *options):
        # PostgreSQL refuses to run as root, and pytest's folders are closed to other users.
        self.folder = Path(tempfile.mkdtemp(prefix="dobleseis-postgres-"))
        self._user = {"user": "nobody"} if os.geteuid() == 0 else {}
        if self._user:
            shutil.chown(self.folder, "nobody")
        self._options = options
        self._numbers = count()
        self.port = free_port()
        initdb = ["-U", "tester", "--auth=trust", "--no-sync", "--no-locale", "-E", "UTF8", "."]
        assert self._launch("initdb", *initdb).wait() == 0

    def url(self, name):
        return f"postgresql://tester@127.0.0.1:{self.port}/{name}"

    def start(self):
        while True:
            where = ["-D", ".", "-h", "127.0.0.1", "-p", str(self.port), "-k", ""]
            self.process = self._launch("postgres", *where, *self._options)
            while self.process.poll() is None:
                if _answers(self.url("postgres")):
                    return self
                time.sleep(0.02)
            # The children of a killed server may not have let go of its memory yet.
            assert next(self._numbers) < 1000, "PostgreSQL does not start"

    def new_database(self, encoding="UTF8"):
        name = f"test{next(self._numbers)}"
        self.execute(f"CREATE DATABASE {name} TEMPLATE template0 ENCODING '{encoding}'")
        return self.url(name)

    def rename(self, name, new_name):
        self.execute(f"ALTER DATABASE {name} ALLOW_CONNECTIONS false")
        self.execute(
            f"SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE datname = '{name}'"
        )
        self.execute(f"ALTER DATABASE {name} RENAME TO {new_name}")
        self.execute(f"ALTER DATABASE {new_name} ALLOW_CONNECTIONS true")

    def execute(self, statement):
        with psycopg.connect(self.url("postgres"), autocommit=True) as connection:
            connection.execute(statement)

    def send(self, number):
        """To all its processes."""
        if self.process.poll() is None:
            self.process.send_signal(signal.SIGSTOP)
            for child in psutil.Process(self.process.pid).children():
                with suppress(psutil.NoSuchProcess):
                    child.send_signal(number)
            self.process.send_signal(number)

    def kill(self):
        self.send(signal.SIGKILL)
        self.process.wait()

    def remove(self):
        if self.process.poll() is None:
            self.send(signal.SIGCONT)
            self.process.send_signal(signal.SIGQUIT)
            self.process.wait()
        shutil.rmtree(self.folder, ignore_errors=True)

    def _launch(self, program, *arguments):
        return self.launch([postgres_folder() / program, *arguments])

    def launch(self, command):
        quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
        return subprocess.Popen(command, cwd=self.folder, **quiet, **self._user)


@contextmanager
def pgbouncer(server, url):
    """Gives the URL of that database through pgbouncer, which pools by transaction."""
    port = free_port()
    (server.folder / "pgbouncer.ini").write_text(
        f"[databases]\n* = host=127.0.0.1 port={server.port} user=tester\n"
        f"[pgbouncer]\nlisten_addr = 127.0.0.1\nlisten_port = {port}\nunix_socket_dir =\n"
        "auth_type = any\npool_mode = transaction\ndefault_pool_size = 3\n"
    )
    program = shutil.which("pgbouncer", path=os.environ["PATH"] + ":/usr/sbin")
    process, pooled = (
        server.launch([program, "pgbouncer.ini"]),
        url.replace(f":{server.port}/", f":{port}/"),
    )
    try:
        while not _answers(pooled):
            assert process.poll() is None, "pgbouncer does not start"
            time.sleep(0.02)
        yield pooled
    finally:
        process.kill()
        process.wait()


def _answers(url):
    with suppress(psycopg.OperationalError), psycopg.connect(url):
        return True
    return False
