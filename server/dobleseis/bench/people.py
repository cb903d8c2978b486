"""The Python client, standing in for a person."""

from typing import Any

from dobleseis.client import Client


class PersonClient(Client):
    """For tests and benchmarks, which measure what people get."""

    def __init__(self, *arguments: Any, program: bool = False, **options: Any) -> None:
        super().__init__(*arguments, program=program, **options)
