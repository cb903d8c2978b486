"""How a feature declares an HTTP route. app/api.py serves these, and app/openapi.py describes them.

    @routes.put("/api/clubs/{club}/members/{player}")
    async def set_role(club: str, me: Me, player: PlayerId, body: RoleChange, clubs: Clubs) -> Club:
        '''Lets an applicant in, or changes a role.'''

Each parameter of the handler is filled by the first rule that fits:

    annotated with `From`   what that function returns; its own parameters follow these same rules
    named in the path       that part of the path. One that does not fit its type is `not_found`
    keyword-only            the query's field of that name
    named `body`            the JSON body, or an `Upload`. It is read last, after every check
    `web.Request`, `Route`  the request, or this declaration
    any other class         the node's service of that class

The return annotation is the answer: None for 204, `Encoded`, a `File`, or anything else as JSON.
"""

import inspect
import re
from collections.abc import Awaitable, Callable, Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Annotated, Any, Generic, Literal, TypeAlias, TypedDict, TypeVar, Unpack, get_args

from pydantic import Field

from dobleseis.identity import Access

T = TypeVar("T")
Function: TypeAlias = Callable[..., Awaitable[Any]]
F = TypeVar("F", bound=Function)
Source: TypeAlias = Literal["function", "path", "query", "body", "service"]

Number: TypeAlias = Annotated[int, Field(ge=0, le=999_999_999)]
Page: TypeAlias = Annotated[int, Field(ge=1, le=999_999)]
LARGEST_BODY = 4096


@dataclass(frozen=True)
class From:
    """`Annotated[T, From(function)]` is a parameter that `function` finds, or refuses over."""

    function: Function
    who: str = ""
    """Whom it lets call the route, in the words of the API's description."""
    needs_token: bool = True


@dataclass(frozen=True, slots=True)
class Encoded(Generic[T]):
    """A `T` that is JSON already."""

    body: bytes
    status: int = 200
    gzipped: bytes | None = None
    etag: str | None = None
    """An answer with one is sent as it is, so it must already lack the withheld names."""
    filename: str | None = None
    """Makes it a download."""
    cookies: tuple[str, ...] = ()
    """Each is the value of a `Set-Cookie`."""


@dataclass(frozen=True)
class File:
    """`Annotated[bytes, File(...)]` is an answer that is not JSON.

    An `AsyncIterator[bytes]` is sent piece by piece, each in its address's turn.
    """

    content_type: str
    filename: str | None = None
    """Makes it a download."""


Upload: TypeAlias = Callable[[Callable[[int], None]], Awaitable[bytes]]
"""Reads a body that is a file. Its argument is told each size reached, and may refuse it."""


@dataclass(frozen=True)
class Parameter:
    REQUIRED = inspect.Parameter.empty
    """The `default` of one that has none."""

    name: str
    source: Source
    kind: Any
    default: Any
    found_by: From | None = None
    needs: tuple["Parameter", ...] = ()
    """The parameters of the function in `found_by`."""


class Options(TypedDict, total=False):
    public: bool
    scope: Access
    cost_ms: float
    stores: int
    largest_body: int
    withholds_names: bool
    lists_tables: bool
    statuses: tuple[int, ...]
    stamp: Function


@dataclass(frozen=True)
class Route:
    method: str
    path: str
    handler: Function
    public: bool = False
    """Whether it can be called without a token. If not, a parameter must say who may call it."""
    scope: Access | None = None
    """What a token needs, if that is not `read` for a GET and `write` for the rest."""
    cost_ms: float = 1
    """Work that it causes outside the event loop: in Redis, SQL or a thread. It is charged to the
    caller's address, on top of the time that the handler is measured to take (infra/pacing.py)."""
    stores: int = 0
    """Bytes that a call may add to the stores, apart from its body (infra/quota.py)."""
    largest_body: int = LARGEST_BODY
    withholds_names: bool = True
    lists_tables: bool = False
    """Its answer shows who is at tables now, so whoever appears offline is anonymous in it."""
    statuses: tuple[int, ...] = (200,)
    """Those of an `Encoded` answer."""
    stamp: Function | None = None
    """For a read that pages poll. What it returns must change whenever the caller's answer does,
    apart from withheld names. Until then their `ETag` is confirmed without calling the handler.
    It is called as a `From` is, after the handler's own parameters have been found."""

    def __post_init__(self) -> None:
        if self.public == any(check.needs_token for check in self.checks):
            raise TypeError(f"{self}: it must either be public or say who may call it")

    def __str__(self) -> str:
        return f"{self.method} {self.path}"

    @cached_property
    def parameters(self) -> tuple[Parameter, ...]:
        return _parameters(self.handler, self._in_path)

    @cached_property
    def stamp_parameter(self) -> Parameter | None:
        if self.stamp is None:
            return None
        needs = _parameters(self.stamp, self._in_path)
        return Parameter("stamp", "function", object, None, From(self.stamp), needs)

    @property
    def _in_path(self) -> list[str]:
        return re.findall(r"{(\w+)}", self.path)

    @cached_property
    def answer(self) -> Any:
        return inspect.signature(self.handler).return_annotation

    @cached_property
    def file(self) -> File | None:
        return _marker(self.answer, File)

    @property
    def access(self) -> Access:
        return self.scope or ("read" if self.method == "GET" else "write")

    @property
    def checks(self) -> list[From]:
        """What the caller must pass, the most particular first."""
        return [p.found_by for p in self.all_parameters() if p.found_by and p.found_by.who]

    def all_parameters(self) -> Iterator[Parameter]:
        """The handler's, and those of every function that finds one."""
        waiting = list(self.parameters)
        while waiting:
            yield (parameter := waiting.pop(0))
            waiting += parameter.needs

    def inputs(self, source: Source) -> Mapping[str, Parameter]:
        return {each.name: each for each in self.all_parameters() if each.source == source}


class Routes(list[Route]):
    """A module's routes. The options given here hold for each that does not give its own."""

    def __init__(self, **options: Unpack[Options]) -> None:
        self._options = options

    def get(self, path: str, **options: Unpack[Options]) -> Callable[[F], F]:
        return self._declare("GET", path, options)

    def post(self, path: str, **options: Unpack[Options]) -> Callable[[F], F]:
        return self._declare("POST", path, options)

    def put(self, path: str, **options: Unpack[Options]) -> Callable[[F], F]:
        return self._declare("PUT", path, options)

    def patch(self, path: str, **options: Unpack[Options]) -> Callable[[F], F]:
        return self._declare("PATCH", path, options)

    def delete(self, path: str, **options: Unpack[Options]) -> Callable[[F], F]:
        return self._declare("DELETE", path, options)

    def _declare(self, method: str, path: str, options: Options) -> Callable[[F], F]:
        def add(handler: F) -> F:
            self.append(Route(method, path, handler, **(self._options | options)))
            return handler

        return add


def _parameters(function: Function, in_path: list[str]) -> tuple[Parameter, ...]:
    found = []
    for name, declared in inspect.signature(function).parameters.items():
        kind, found_by = declared.annotation, _marker(declared.annotation, From)
        source: Source = "service"
        if found_by:
            source = "function"
        elif name in in_path:
            source = "path"
        elif declared.kind is declared.KEYWORD_ONLY:
            source = "query"
        elif name == "body":
            source = "body"
        needs = _parameters(found_by.function, in_path) if found_by else ()
        found.append(Parameter(name, source, kind, declared.default, found_by, needs))
    # The caller and the target are checked first, and the body is read last.
    order = get_args(Source)
    return tuple(sorted(found, key=lambda parameter: order.index(parameter.source)))


def _marker(annotation: Any, kind: type[T]) -> T | None:
    return next((each for each in get_args(annotation)[1:] if isinstance(each, kind)), None)
