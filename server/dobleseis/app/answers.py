"""A JSON answer as an HTTP response: revalidated by its `ETag`, and compressed if it is long."""

from collections.abc import Callable
from functools import partial
from hashlib import sha256
from typing import Any, TypeVar

from aiohttp import web
from isal import igzip

from dobleseis.infra.routes import Encoded
from dobleseis.infra.steps import in_thread_if

T = TypeVar("T")

COMPRESSED_FROM = 1400
"""Bytes. Anything shorter goes in one packet as it is."""
OFF_THE_LOOP_FROM = 300_000


def unchanged_by_stamp(request: web.Request, stamp: str) -> web.Response | None:
    """An `ETag` is the answer's digest, and then a dot and its stamp if that was read."""
    for held in request.if_none_match or ():
        if held.value.endswith(f".{stamp}"):
            headers = plain_headers(None) | {"ETag": f'W/"{held.value}"'}
            return web.Response(status=304, headers=headers)
    return None


async def json_response(
    request: web.Request, answer: Encoded[Any], stamp: str | None
) -> web.Response:
    """Only an answer that brings its own `etag` is the same for everyone, and may be stored."""
    body, etag, headers = answer.body, answer.etag, plain_headers(answer.filename)
    if etag:
        headers["Cache-Control"] = "no-cache"
    is_read = request.method == "GET" and answer.status == 200
    if is_read and not etag:
        etag = (await off_the_loop_if_long(sha256, body)).hexdigest()[:24]
    if etag:
        headers["ETag"] = f'W/"{etag}.{stamp}"' if stamp else f'W/"{etag}"'
    if is_long := len(body) >= COMPRESSED_FROM:
        headers["Vary"] = "Accept-Encoding"
    if is_read and any(held.value.split(".")[0] == etag for held in request.if_none_match or ()):
        return web.Response(status=304, headers=headers)
    if is_long and "gzip" in request.headers.get("Accept-Encoding", ""):
        compress = partial(igzip.compress, compresslevel=1)
        body = answer.gzipped or await off_the_loop_if_long(compress, body)
        headers["Content-Encoding"] = "gzip"
    with_cookies = [*headers.items(), *(("Set-Cookie", cookie) for cookie in answer.cookies)]
    return web.Response(
        body=body, status=answer.status, content_type="application/json", headers=with_cookies
    )


async def off_the_loop_if_long(work: Callable[[bytes], T], body: bytes) -> T:
    return await in_thread_if(len(body) >= OFF_THE_LOOP_FROM, work, body)


def plain_headers(filename: str | None) -> dict[str, str]:
    headers = {"Cache-Control": "no-store", "X-Content-Type-Options": "nosniff"}
    if filename:
        headers["Content-Disposition"] = f'attachment; filename="dobleseis-{filename}"'
    return headers
