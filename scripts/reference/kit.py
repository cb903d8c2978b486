"""What `dobleseis.game` and `dobleseis.env` export."""

import inspect
from collections.abc import Iterable, Iterator
from types import ModuleType

from dobleseis import env, game
from reference.markdown import attribute_docstrings, codes, table, written_docstring
from reference.python_client import call


def kit_page() -> Iterator[str]:
    yield "# The offline kit\n"
    yield "[The guide](../programs/bots.md) has examples.\n"
    yield "## dobleseis.game\n"
    yield f"`MODES` is {codes(game.MODES)}. A `Bot` is a function from a `View` to a move.\n"
    yield _functions(game)
    yield "### Game\n"
    yield f"`{call('Game', game.Game.__init__)}`\n\n{written_docstring(game.Game)}\n"
    yield table(("member", "notes"), _described(vars(game.Game).items()))
    yield "### View\n"
    yield f"{written_docstring(game.View)}\n"
    fields = attribute_docstrings(game.View).items()
    yield table(("field", "holds"), ((f"`{name}`", notes) for name, notes in fields))
    yield "## dobleseis.env\n"
    yield _functions(env)


def _functions(module: ModuleType) -> str:
    exported = ((name, getattr(module, name)) for name in module.__all__)
    return table(("function", "notes"), _described(exported))


def _described(members: Iterable[tuple[str, object]]) -> Iterator[tuple[str, str]]:
    for name, member in members:
        notes = inspect.getdoc(member) or ""
        if isinstance(member, property):
            yield f"`{name}`", notes
        elif inspect.isfunction(member) and not name.startswith("_"):
            yield f"`{call(name, member).partition(' -> ')[0]}`", notes
