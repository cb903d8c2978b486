"""Serves a declared route: checks the caller, reads the inputs, and writes the answer."""

from collections.abc import AsyncIterator, Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial
from hashlib import sha256
from typing import Any

from aiohttp import web
from msgspec import msgpack
from pydantic import ValidationError

from dobleseis.app.answers import (
    json_response,
    off_the_loop_if_long,
    plain_headers,
    unchanged_by_stamp,
)
from dobleseis.app.streams import streamed
from dobleseis.encoding import adapter, count_fields, describe, encode
from dobleseis.errors import Refused
from dobleseis.features.accounts.public_names import PublicNames
from dobleseis.features.accounts.service import Identity
from dobleseis.identity import PlayerId
from dobleseis.infra.http import address_of, node_of, read_bytes
from dobleseis.infra.node import Node
from dobleseis.infra.pacing import current_turn
from dobleseis.infra.quota import payer, storing
from dobleseis.infra.routes import Encoded, Function, Parameter, Route, Upload

COPIES_OF_A_BODY = 2
"""What a body says may be kept in Redis and in the database."""
MOST_FIELDS = 5_000
"""More than any good body has. Finding fault with each of many would hold up the event loop."""
STAMP_LASTS_MS = 300_000
"""No stamp shows an upgrade, or a change that is made just after it is read and then undone."""


def served(route: Route) -> web.RouteDef:
    return web.route(route.method, route.path, partial(_serve, route))


async def _serve(route: Route, request: web.Request) -> web.StreamResponse:
    node, address = node_of(request), address_of(request)
    if turn := current_turn.get():
        turn.lane.work.charge(route.cost_ms)
    payer.set(address)
    call = _Call(route, request)
    arguments = await call.arguments(route.parameters)
    stamp = await call.stamp()
    if stamp and (unchanged := unchanged_by_stamp(request, stamp)) is not None:
        return unchanged
    size = route.stores and route.stores + COPIES_OF_A_BODY * call.body_size
    async with storing(node.rate_limiter, size):
        answer = await route.handler(**arguments)
    if answer is None:
        return web.Response(status=204)
    if route.file:
        headers = plain_headers(route.file.filename) | {"Content-Type": route.file.content_type}
        if isinstance(answer, AsyncIterator):
            return await streamed(request, answer, headers, route.cost_ms)
        return web.Response(body=answer, headers=headers)
    if not isinstance(answer, Encoded):
        answer = Encoded(encode(answer))
    if route.withholds_names and not answer.etag:
        censor = await node.get(PublicNames).censor()

        def censored(body: bytes) -> bytes:
            seen = censor.from_outside(body, call.caller) if route.lists_tables else body
            return censor.in_json(seen, call.caller)

        answer = replace(answer, body=await off_the_loop_if_long(censored, answer.body))
    return await json_response(request, answer, stamp)


class _Call:
    """Finds the arguments for one request. A function that several need is called once."""

    def __init__(self, route: Route, request: web.Request) -> None:
        self.body_size = 0
        self._route = route
        self._request = request
        self._found: dict[Function, object] = {}

    @property
    def caller(self) -> PlayerId | None:
        identities = (each for each in self._found.values() if isinstance(each, Identity))
        return next((identity.person.player for identity in identities), None)

    async def arguments(self, parameters: tuple[Parameter, ...]) -> dict[str, object]:
        return {each.name: await self._argument(each) for each in parameters}

    async def stamp(self) -> str | None:
        """It is read only for a caller who has asked before, and so is likely to ask again."""
        route, request, node = self._route, self._request, node_of(self._request)
        if not (route.stamp_parameter and request.if_none_match):
            return None
        found = await self._argument(route.stamp_parameter)
        censor, period = await node.get(PublicNames).censor(), node.clock.now() // STAMP_LASTS_MS
        basis = found, request.raw_path.encode(errors="replace"), self.caller, censor.stamp, period
        return sha256(msgpack.encode(basis)).hexdigest()[:24]

    async def _argument(self, parameter: Parameter) -> object:
        request, name, kind = self._request, parameter.name, parameter.kind
        if parameter.found_by:
            function = parameter.found_by.function
            if function not in self._found:
                self._found[function] = await function(**await self.arguments(parameter.needs))
            return self._found[function]
        if parameter.source == "path":
            with suppress(Refused):
                if (text := request.match_info[name]).isascii():
                    return _parsed(parameter, text)
            raise Refused("not_found", f"there is no such {name}")
        if parameter.source == "query":
            return _parsed(parameter, request.query.get(name))
        if parameter.source == "body":
            return self._read if kind == Upload else self._body(kind, await self._read())
        node = node_of(request)
        at_hand = {web.Request: request, Route: self._route, Node: node}
        return at_hand[kind] if kind in at_hand else node.get(kind)

    async def _read(self, admit: Callable[[int], None] = lambda size: None) -> bytes:
        data = await read_bytes(self._request, self._route.largest_body, admit)
        if turn := current_turn.get():
            # Otherwise many slow bodies could be made to end at the same instant.
            await turn.go_alone()
        return data

    def _body(self, model: Any, data: bytes) -> object:
        """No body reads as `{}`."""
        self.body_size = len(data)
        if count_fields(data) > MOST_FIELDS:
            raise _bad_value(None, f"it has more than {MOST_FIELDS} fields")
        try:
            return model.model_validate_json(data or b"{}")
        except ValidationError as invalid:
            message = describe(invalid)
            field = message.partition(":")[0]
            raise _bad_value(field if field in model.model_fields else None, message) from None


def _parsed(parameter: Parameter, text: str | None) -> object:
    name = parameter.name
    if text is None:
        if parameter.default is Parameter.REQUIRED:
            raise _bad_value(name, f"{name}: it is required")
        return parameter.default
    try:
        value = adapter(parameter.kind).validate_python(text)
    except ValidationError as invalid:
        raise _bad_value(name, f"{name}: {describe(invalid)}") from None
    # Neither store takes a NUL or bytes that are no text, and a number has one spelling.
    if "\0" in text or text.encode(errors="replace").decode() != text or str(value) != text:
        raise _bad_value(name, f"{name}: it is not written plainly")
    return value


def _bad_value(field: str | None, message: str) -> Refused:
    return Refused("bad_message", message, reason="bad_value", field=field)
