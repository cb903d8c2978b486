"""`IN` for hundreds of texts, as one parameter: naming each would cost more than finding it."""

from typing import Any

from sqlalchemy import JSON, ColumnElement, bindparam
from sqlalchemy.ext.compiler import compiles
from sqlalchemy.sql.compiler import SQLCompiler
from sqlalchemy.sql.functions import FunctionElement

_BY_DIALECT = {
    "sqlite": "{} IN (SELECT value FROM json_each({}))",
    "postgresql": "{} = ANY (ARRAY(SELECT json_array_elements_text({})))",
}


class Among(FunctionElement[bool]):
    """Whether the column is in the list that is given as the parameter `name`."""

    inherit_cache = True

    def __init__(self, column: ColumnElement[Any], name: str) -> None:
        super().__init__(column, bindparam(name, type_=JSON))


@compiles(Among)
def _spelt(among: Among, compiler: SQLCompiler, **options: Any) -> str:
    parts = (compiler.process(each, **options) for each in among.clauses)
    return _BY_DIALECT[compiler.dialect.name].format(*parts)
