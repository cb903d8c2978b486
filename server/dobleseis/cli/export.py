"""`dobleseis export`."""

import sys
from contextlib import nullcontext
from datetime import UTC, datetime, timedelta
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from dobleseis.cli.storage import fail, open_both
from dobleseis.cli.store_command import with_settings
from dobleseis.cli.whole_file import written_whole

if TYPE_CHECKING:
    from dobleseis.settings import Settings


@with_settings
def export(
    settings: "Settings",
    month: Annotated[
        datetime,
        typer.Argument(formats=["%Y-%m"], metavar="YYYY-MM", help="In the site's time zone."),
    ],
    file: Annotated[
        Path | None, typer.Argument(help="A new file. Without one, or with -, standard output.")
    ] = None,
    names: Annotated[
        bool, typer.Option("--names", help="Keep names, ids, times, proofs and the order.")
    ] = False,
) -> None:
    """Write a month's public records, one a line. Nodes may keep running.

    Without names it is still not anonymous: the site shows anyone the same play, with its players.
    """
    import asyncio

    from dobleseis.errors import Refused
    from dobleseis.features.accounts.public_names import PublicNames
    from dobleseis.features.export.month import public_records, waiting_matches
    from dobleseis.infra.journal.storage import JournalStore
    from dobleseis.infra.setup_error import SetupError
    from dobleseis.infra.sql.migrate import REVISIONS, revision_of
    from dobleseis.infra.tasks import Tasks

    file = None if file == Path("-") else file
    if file and file.exists():
        fail(f"{file} exists")
    first = month.replace(tzinfo=settings.time_zone)
    if first > datetime.now(UTC):
        fail(f"{month:%Y-%m} has not begun", 2)
    following = (first + timedelta(days=31)).replace(day=1)
    span = range(int(first.timestamp()) * 1000, int(following.timestamp()) * 1000)

    async def write() -> int:
        async with open_both(settings) as (store, database):
            waiting, count = await waiting_matches(JournalStore(store)), 0
            censor = await PublicNames(store, Tasks()).censor() if names else None
            with database.transaction(write=False) as connection:
                if revision_of(connection) != REVISIONS[-1]:
                    fail("the database is of another release; start this one's server first")
                with written_whole(file) if file else nullcontext(sys.stdout.buffer) as output:
                    for line in public_records(connection, waiting, span, censor):
                        output.write(line)
                        count += 1
            return count

    try:
        count = asyncio.run(write())
    except (Refused, SetupError) as refusal:
        fail(refusal)
    except OSError as error:
        fail(f"{file or 'standard output'}: {error.strerror or error}")
    typer.echo(f"Exported {count:,} records.", err=True)
