"""`dobleseis words`: the list of words that no new name may hold."""

from typing import TYPE_CHECKING, Annotated

import typer

from dobleseis.cli.logs import one_line
from dobleseis.cli.storage import fail
from dobleseis.cli.store_command import on_store, with_settings

if TYPE_CHECKING:
    from dobleseis.settings import Settings

words = typer.Typer(help="Edit the list of words that names may not hold.", no_args_is_help=True)


@words.command()
@with_settings
def show(settings: "Settings") -> None:
    """Print the list in use, as a file to edit and load."""
    from dobleseis.features.accounts.screening.storage import StoredWords
    from dobleseis.features.accounts.screening.word_file import default_text

    _, entries = on_store(settings, lambda store: StoredWords(store).read())
    text = default_text() if entries is None else "\n".join(entries) + "\n"
    typer.echo(text.encode(), nl=False)


@words.command()
@with_settings
def load(
    settings: "Settings",
    file: Annotated[
        typer.FileBinaryRead, typer.Argument(help="UTF-8 text or CSV, or - for standard input.")
    ],
) -> None:
    """Replace the list with FILE's, at once and on every node."""
    from dobleseis.features.accounts.screening.storage import StoredWords
    from dobleseis.features.accounts.screening.word_file import BadWordFile, entries_of

    try:
        text = file.read().decode("utf-8-sig")
        entries = entries_of(text)
    except UnicodeDecodeError:
        fail("the file is not UTF-8 text; save it as UTF-8, or as CSV UTF-8 from a spreadsheet")
    except BadWordFile as problem:
        fail(problem)
    if not entries and "#" not in text:
        fail("the file has no words; to refuse none, load one that holds only a # remark")
    on_store(settings, lambda store: StoredWords(store).write(entries))
    typer.echo(f"The list now has {len(entries):,} {'entry' if len(entries) == 1 else 'entries'}.")


@words.command()
@with_settings
def reset(settings: "Settings") -> None:
    """Go back to the default list."""
    from dobleseis.features.accounts.screening.storage import StoredWords

    on_store(settings, lambda store: StoredWords(store).remove())
    typer.echo("The default list is in use.")


@words.command()
@with_settings
def check(
    settings: "Settings",
    names: Annotated[list[str], typer.Argument(metavar="NAME...")],
) -> None:
    """Say whether the filter lets a player take each NAME. The status is 1 if it refuses any."""
    from dobleseis.features.accounts.names import tidy
    from dobleseis.features.accounts.screening.screen import EXPLANATIONS
    from dobleseis.features.accounts.screening.service import NameFilter

    screen = on_store(settings, lambda store: NameFilter(store, settings.site_name).screen())
    faults = {name: screen.fault(name, "player") for name in map(tidy, names)}
    for name, fault in faults.items():
        verdict = EXPLANATIONS[fault] if fault else "passes"
        entries = f" ({', '.join(screen.entries_in(name))})" if fault == "word" else ""
        typer.echo(one_line(f"{name}: {verdict}{entries}"))
    raise typer.Exit(int(any(faults.values())))
