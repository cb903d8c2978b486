"""The command, which imports its checks only once it runs."""

from typing import TYPE_CHECKING, Annotated

import typer

from dobleseis.cli.logs import one_line
from dobleseis.cli.store_command import with_settings

if TYPE_CHECKING:
    from dobleseis.settings import Settings


@with_settings
def doctor(
    settings: "Settings",
    url: Annotated[
        str | None,
        typer.Option(
            "--url",
            metavar="URL",
            envvar="DOBLESEIS_DOMAIN",
            help="The site's address as players open it, through the proxy.",
            show_default=False,
        ),
    ] = None,
) -> None:
    """Check the stores, the disk, backups, push and the proxy, and say what to do.

    Run it with the settings of `serve`. It contacts only the stores and URL. The status is 1 if a
    check fails, and 0 if there are only warnings.
    """
    import asyncio

    from dobleseis.cli.doctor.disk import check_disks
    from dobleseis.cli.doctor.proxy import check_proxy
    from dobleseis.cli.doctor.stores import check_stores

    findings = [*asyncio.run(check_stores(settings)), *check_disks(settings)]
    findings += asyncio.run(check_proxy(url))
    for level, part, text, advice in findings:
        typer.echo(f"{level:<5} {part:<9} {one_line(text)}")
        if advice:
            typer.echo(f"{'':<15} -> {one_line(advice)}")
    if any(finding.level == "FAIL" for finding in findings):
        raise typer.Exit(1)
