"""`dobleseis reconcile`."""

from typing import TYPE_CHECKING, Annotated

import typer

from dobleseis.cli.storage import open_both
from dobleseis.cli.store_command import with_settings

if TYPE_CHECKING:
    from dobleseis.settings import Settings


@with_settings
def reconcile(
    settings: "Settings",
    replace: Annotated[
        bool, typer.Option("--replace", help="If they disagree, discard what the database holds.")
    ] = False,
) -> None:
    """Go on with what is left, after Redis or the database was lost or went back in time.

    If you have the right copy or a recent backup, put that back instead. Nodes that have stopped
    writing need no restart.
    """
    import asyncio

    from dobleseis.infra.agreement import reconcile as reconciling

    async def run() -> bool:
        async with open_both(settings) as (store, database):
            return await reconciling.reconcile(store, database, replace) is not None

    mended = asyncio.run(run())
    typer.echo(f"Redis and the database {'now' if mended else 'already'} agree.", err=True)
