"""Tables, and the docstrings that fill them."""

import ast
import inspect
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from itertools import pairwise
from types import ModuleType


def table(headings: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    lines = [headings, ["---"] * len(headings), *rows]
    cells = ([cell.replace("|", "\\|") for cell in line] for line in lines)
    return "".join(" ".join(f"| {' | '.join(line)} |".split()) + "\n" for line in cells)


def codes(values: Iterable[object]) -> str:
    return ", ".join(f"`{value}`" for value in values)


def written_docstring(kind: type) -> str:
    """Empty if the class has none of its own. A dataclass's `__doc__` would be made up."""
    (definition,) = _parsed(kind).body
    assert isinstance(definition, ast.ClassDef)
    return ast.get_docstring(definition) or ""


def attribute_docstrings(owner: type | ModuleType) -> dict[str, str]:
    """The string under each constant, field or `self.attribute`, inherited ones included."""
    if isinstance(owner, ModuleType):
        return dict(_documented(owner))
    ours = [base for base in reversed(owner.__mro__) if base.__module__.startswith("dobleseis")]
    return dict(found for base in ours for found in _documented(base))


def _documented(owner: type | ModuleType) -> Iterator[tuple[str, str]]:
    for node in ast.walk(_parsed(owner)):
        if isinstance(node, ast.Module | ast.ClassDef | ast.FunctionDef):
            for statements in pairwise(node.body):
                match statements:
                    case (
                        ast.Assign(targets=[target]) | ast.AnnAssign(target=target),
                        ast.Expr(ast.Constant(str(text))),
                    ):
                        yield ast.unparse(target).removeprefix("self."), text


@cache
def _parsed(owner: type | ModuleType) -> ast.Module:
    return ast.parse(inspect.getsource(owner))
