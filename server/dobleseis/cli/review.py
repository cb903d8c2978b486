"""`dobleseis review`. The analysis is imported only once it runs."""

from enum import StrEnum
from functools import partial
from typing import Annotated

import typer


class Language(StrEnum):
    es = "es"
    pt = "pt"
    en = "en"


def review(
    file: Annotated[str, typer.Argument(metavar="RECORD", help="A file; - is standard input.")],
    as_json: Annotated[bool, typer.Option("--json", help="Print every grade, as JSON.")] = False,
    lang: Annotated[Language, typer.Option(help="The language of the report.")] = Language.en,
) -> None:
    """Grade the choices of a match by what each player could know."""
    from dobleseis.cli.record_files import report_on
    from dobleseis.cli.review_report import review_report

    reporter = partial(review_report, None if as_json else lang)
    raise typer.Exit(report_on([file], reporter, spaced=not as_json))
