"""Keeps a browser's token in a cookie, since Safari erases all else after a week without a visit.

The cookie authorises nothing. It goes to one path, whose answer only this site's pages can read.
"""

from dataclasses import replace
from http.cookies import SimpleCookie

from aiohttp import web

from dobleseis.encoding import encode
from dobleseis.features.accounts.bodies import SignedIn
from dobleseis.features.accounts.callers import DeviceEvenIfBanned
from dobleseis.features.accounts.service import Accounts, Identity
from dobleseis.infra.http import origin_of
from dobleseis.infra.routes import Encoded, Routes

PATH = "/api/sessions/cookie"
TOKEN = "dobleseis_token"
MARKER = "dobleseis_known"
"""A second cookie, which a page can read, so that a first visit asks for nothing."""
MAX_AGE_S = 400 * 86_400
"""The most that browsers allow. The token itself still ends when it would have."""

routes = Routes(withholds_names=False, scope="owner")


@routes.put(PATH)
async def keep_in_cookie(device: DeviceEvenIfBanned, request: web.Request) -> Encoded[SignedIn]:
    """For browsers: sets or renews a cookie that holds this token."""
    secure = request.headers.get("Origin", origin_of(request)).startswith("https:")
    jar = SimpleCookie({TOKEN: device.token, MARKER: "1"})
    for cookie, path in ((jar[TOKEN], PATH), (jar[MARKER], "/")):
        cookie.update({"path": path, "max-age": str(MAX_AGE_S), "samesite": "Strict"})
        cookie["secure"] = secure
    jar[TOKEN]["httponly"] = True
    return replace(_answer(device), cookies=tuple(each.OutputString() for each in jar.values()))


@routes.post(PATH, public=True)
async def token_in_cookie(request: web.Request, accounts: Accounts) -> Encoded[SignedIn]:
    """For browsers: gives back the token that the cookie holds, if it is still good."""
    return _answer(await accounts.identify(request.cookies.get(TOKEN, ""), even_if_banned=True))


def _answer(device: Identity) -> Encoded[SignedIn]:
    person = device.person
    return Encoded(encode(SignedIn(player=person.player, token=device.token, name=person.name)))
