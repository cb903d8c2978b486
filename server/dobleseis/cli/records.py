"""`dobleseis replay` and `dobleseis verify`. The referee is imported only once one of them runs."""

from typing import Annotated

import typer

_FILES = "Record files; - is standard input."


def replay(
    files: Annotated[list[str], typer.Argument(metavar="FILE", help=_FILES)],
    as_json: Annotated[bool, typer.Option("--json", help="Print one result a line.")] = False,
) -> None:
    """Referee records and print their score sheets."""
    from dobleseis.cli.record_files import report_on
    from dobleseis.cli.score_sheet import result_line, score_sheet

    raise typer.Exit(report_on(files, result_line if as_json else score_sheet, spaced=not as_json))


def verify(
    files: Annotated[list[str], typer.Argument(metavar="RECORD", help=_FILES)],
) -> None:
    """Check that every deal of a record is the one its seed and contributions yield."""
    from dobleseis.cli.deal_report import deal_report
    from dobleseis.cli.record_files import report_on

    raise typer.Exit(report_on(files, deal_report, spaced=True))
