"""The classes that `dobleseis.client` exports."""

import inspect
import re
from collections.abc import Callable, Iterator

from dobleseis.client import Api, Client, ClubApi, ModerationApi, TournamentApi
from reference.markdown import attribute_docstrings, table, written_docstring


def python_client_page() -> Iterator[str]:
    yield "# The Python client's classes\n"
    yield (
        "[The guide](../programs/python.md) has examples. Keyword arguments such as `**fields` are "
        "the fields of the [message](messages.md), or of the [route's](routes.md) body. Methods "
        "are coroutines unless they are marked.\n"
    )
    for kind in Client, Api, TournamentApi, ClubApi, ModerationApi:
        yield f"## {kind.__name__}\n"
        if kind in (Client, Api):
            yield f"`{call(kind.__name__, kind.__init__)}`\n"
        yield f"{written_docstring(kind)}\n"
        yield table(("member", "notes"), members(kind))


def members(kind: type) -> Iterator[tuple[str, str]]:
    explained = attribute_docstrings(kind)
    for name in dict.fromkeys(re.findall(r"self\.([a-z]\w*)(?::.*)? = ", inspect.getsource(kind))):
        yield f"`{name}`", explained.get(name, "")
    for name, member in vars(kind).items():
        if name.startswith("_"):
            continue
        notes = inspect.getdoc(member) or ""
        if inspect.iscoroutinefunction(member):
            yield f"`{call(name, member)}`", notes
        elif callable(member):
            yield f"`{call(name, member)}`", f"Not a coroutine. {notes}"
        else:
            yield f"`{name}`", notes


def call(name: str, method: Callable[..., object]) -> str:
    """Its signature, without `self`, the parameters' types or the modules of the result's."""
    signature = inspect.signature(method)
    taken = (each for each in signature.parameters.values() if each.name != "self")
    parameters = [each.replace(annotation=each.empty) for each in taken]
    written = str(signature.replace(parameters=parameters)).removesuffix(" -> None")
    return name + re.sub(r"\b([a-z_]+\.)+(?=[A-Z])", "", written)
