"""Lists that are read a page at a time. Pages count from 1."""

from collections.abc import Sequence
from typing import Any

from sqlalchemy import Connection, Row, Select, func, select


def page_of(
    connection: Connection, query: Select[Any], page: int, size: int
) -> tuple[Sequence[Row[Any]], int]:
    """One page of the query's rows, and how many rows it has in all."""
    rows = connection.execute(query.limit(size).offset((page - 1) * size)).all()
    total = select(func.count()).select_from(query.order_by(None).subquery())
    return rows, connection.scalar(total) or 0


def pages_of(total: int, size: int) -> int:
    """An empty list has one page."""
    return max(1, -(-total // size))
