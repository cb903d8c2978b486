"""`dobleseis backup` and `dobleseis restore`."""

import gc
import os
import shutil
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO, TYPE_CHECKING, Annotated

import typer

from dobleseis.cli.backup_folder import keep_newest, next_backup_in
from dobleseis.cli.storage import fail, open_both
from dobleseis.cli.store_command import with_settings
from dobleseis.cli.whole_file import written_whole

if TYPE_CHECKING:
    from dobleseis.settings import Settings

STANDARD = Path("-")


@with_settings
def backup(
    settings: "Settings",
    file: Annotated[Path, typer.Argument(help="The file to write, or - for standard output.")],
    replace: Annotated[bool, typer.Option("--replace", help="Overwrite FILE.")] = False,
    keep: Annotated[
        int | None,
        typer.Option(
            min=1,
            metavar="COUNT",
            help="FILE is a folder: add a dated backup to it, then delete all but this many.",
            show_default=False,
        ),
    ] = None,
) -> None:
    """Save Redis and the database as they are at one instant. Nodes may keep running."""
    import asyncio

    from dobleseis.infra.backup.save import back_up
    from dobleseis.infra.last_backup import note_backup

    if keep and file == STANDARD:
        fail("--keep needs a folder", 2)
    if keep:
        with _explained(file):
            file = next_backup_in(file)
    if file == STANDARD and sys.stdout.isatty():
        fail("a backup is not text; redirect standard output, or name a file")
    if file != STANDARD and os.path.lexists(file):
        if not os.path.isfile(file):
            fail(f"{file} is not a regular file")
        if not replace:
            fail(f"{file} exists; --replace overwrites it")

    async def save() -> int:
        # Waiting for a replica takes a write, which a backup's own pause would hold up.
        async with open_both(settings, replicated=False) as (store, database):
            with _destination(file) as output:
                await back_up(store, output, database)
                count = int(await store.call("DBSIZE"))
            await note_backup(store)
            return count

    with _explained(file), _no_collector():
        count = asyncio.run(save())
        if keep:
            keep_newest(file, keep)
    typer.echo(f"Saved a store of {count:,} keys.", err=True)


@with_settings
def restore(
    settings: "Settings",
    file: Annotated[Path, typer.Argument(help="A backup, or - for standard input.")],
    replace: Annotated[
        bool, typer.Option("--replace", help="Discard everything that the store holds now.")
    ] = False,
) -> None:
    """Load a backup, whole or not at all, into a store on which no node is running."""
    import asyncio

    from dobleseis.infra.backup import restore as loading

    async def load(source: IO[bytes], count: int) -> None:
        async with open_both(settings, create=True) as (store, database):
            await loading.restore(store, source, count, replace, database)

    with _explained(file), _no_collector(), _rereadable(file) as source:
        count = loading.keys_in(source)
        asyncio.run(load(source, count))
    typer.echo(f"Restored {count:,} keys.", err=True)


@contextmanager
def _explained(file: Path) -> Iterator[None]:
    from dobleseis.infra.backup.file import BackupError

    try:
        yield
    except BackupError as error:
        fail(error)
    except OSError as error:
        fail(f"{file}: {error.strerror or error}")


@contextmanager
def _no_collector() -> Iterator[None]:
    """Millions of rows would set it off again and again, and they make no cycles."""
    gc.disable()
    try:
        yield
    finally:
        gc.enable()


@contextmanager
def _destination(file: Path) -> Iterator[IO[bytes]]:
    """Readable only by its owner, since it holds password hashes and tiles in play."""
    if file == STANDARD:
        # Spooled, so that a slow reader cannot stretch the pause of the nodes' writes.
        with tempfile.TemporaryFile() as spool:
            yield spool
            spool.seek(0)
            shutil.copyfileobj(spool, sys.stdout.buffer)
            sys.stdout.buffer.flush()
        return
    with written_whole(file) as output:
        yield output


@contextmanager
def _rereadable(file: Path) -> Iterator[IO[bytes]]:
    with sys.stdin.buffer if file == STANDARD else file.open("rb") as source:
        if source.seekable():
            yield source
        else:
            with tempfile.TemporaryFile() as spool:
                shutil.copyfileobj(source, spool)
                yield spool
