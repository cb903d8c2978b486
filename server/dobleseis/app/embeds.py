"""Standings for another site to put in a frame: the only pages that may be framed.

They have no script, form or token, so whoever frames one learns only what anyone can read.
"""

from base64 import b64encode
from collections.abc import Awaitable, Callable, Sequence
from functools import partial
from hashlib import sha256
from html import escape
from typing import NamedTuple, TypeAlias

from aiohttp import web

from dobleseis.app.guards import STATUS
from dobleseis.app.pages import HEADERS
from dobleseis.app.previews import TAGS, language_for
from dobleseis.errors import Refused
from dobleseis.features.clubs.seasons import Seasons
from dobleseis.features.clubs.service import Clubs
from dobleseis.features.tournaments.service import Tournaments
from dobleseis.infra.http import service
from dobleseis.infra.words import Language, words_in

routes = web.RouteTableDef()

MOST_ROWS = 100

_STYLE = """
body { margin: 0; padding: 0.75rem; font: 1rem/1.35 system-ui, sans-serif; color: #1d2421;
  background: #fff; }
h1 { margin: 0 0 0.5rem; font-size: 1.125rem; overflow-wrap: anywhere; }
table { width: 100%; border-collapse: collapse; font-variant-numeric: tabular-nums; }
th, td { padding: 0.375rem 0.5rem; text-align: right; vertical-align: top; }
th:nth-child(2) { width: 100%; text-align: left; overflow-wrap: anywhere; }
thead th { border-bottom: 2px solid #14624a; font-size: 0.875rem; white-space: nowrap; }
tbody th { font-weight: 400; }
tbody tr:nth-child(even) { background: #f0f4f2; }
td:nth-child(3) { font-weight: 700; }
abbr { text-decoration: none; }
p { margin: 0.75rem 0 0; }
a { color: #14624a; font-size: 0.875rem; }
"""
_POLICY = (
    f"default-src 'none'; style-src 'sha256-{b64encode(sha256(_STYLE.encode()).digest()).decode()}'"
    "; base-uri 'none'; form-action 'none'"
)


class _Row(NamedTuple):
    rank: int
    names: Sequence[str]
    wins: int
    played: int
    difference: int


class _Standings(NamedTuple):
    title: str
    link: str
    rows: Sequence[_Row]


_Reader: TypeAlias = Callable[[web.Request, Language], Awaitable[_Standings]]


async def _of_tournament(request: web.Request, language: Language) -> _Standings:
    found = await (await service(request, Tournaments).read(request.match_info["id"])).view()
    rows = [
        _Row(r.rank, r.names, r.wins, r.played, r.difference) for r in found.standings[:MOST_ROWS]
    ]
    return _Standings(found.settings.name, f"/tournaments/{found.tournament}", rows)


async def _of_club(request: web.Request, language: Language) -> _Standings:
    club = await service(request, Clubs).readable(request.match_info["id"], viewer=None)
    seasons = {str(number): number for number in range(1, len(club.seasons) + 1)}
    number = seasons.get(request.query.get("season", str(len(seasons))))
    by = request.query.get("by", "players")
    if number is None or by not in ("players", "pairs"):
        raise Refused("not_found", "the club has no such table")
    table = await service(request, Seasons).table(
        club, number, "pairs" if by == "pairs" else "players", 1
    )
    unnamed = words_in(language)["club.season"].format(number=number)
    season = club.seasons[number - 1].name or unnamed
    rows = [_Row(r.rank, r.names, r.wins, r.played, r.difference) for r in table.rows]
    return _Standings(f"{club.name} · {season}", f"/clubs/{club.id}", rows)


async def _page(read: _Reader, request: web.Request) -> web.Response:
    language = language_for(request.query.get("lang") or request.headers.get("Accept-Language", ""))
    words = words_in(language, "embed.")
    try:
        standings = await read(request, language)
        status, title, body = 200, standings.title, _body(standings, language)
    except Refused as refusal:
        status, title = STATUS.get(refusal.code, 400), "Dobleseis"
        body = f"<p>{words.get(refusal.code, words['failed'])}</p>"
    text = (
        f'<!doctype html><html lang="{TAGS[language]}"><meta charset="utf-8">'
        '<meta name="viewport" content="width=device-width, initial-scale=1">'
        f"<title>{escape(title)}</title><style>{_STYLE}</style><main>{body}</main></html>"
    )
    own = {"Content-Security-Policy": _POLICY, "Vary": "Accept-Language", "X-Robots-Tag": "noindex"}
    return web.Response(text=text, status=status, content_type="text/html", headers=HEADERS | own)


def _body(standings: _Standings, language: Language) -> str:
    words = words_in(language)
    columns = words_in(language, "tour.column.") | {"rank.short": "#", "difference.short": "+/−"}
    headings = "".join(
        f'<th scope="col"><abbr title="{escape(columns[name])}">'
        f"{columns.get(f'{name}.short', columns[name])}</abbr></th>"
        for name in _Row._fields
    )
    more = f'<a href="{standings.link}" target="_blank" rel="noopener">{words["embed.more"]}</a>'
    rows = "".join(map(_row, standings.rows))
    table = f"<table><thead><tr>{headings}</tr></thead><tbody>{rows}</tbody></table>"
    return (
        f"<h1><bdi>{escape(standings.title)}</bdi></h1>"
        + (table if rows else f"<p>{words['club.season.none']}</p>")
        + f"<p>{more}</p>"
    )


def _row(row: _Row) -> str:
    names = " / ".join(f"<bdi>{escape(name) or '—'}</bdi>" for name in row.names)
    difference = f"{row.difference:+}".replace("-", "−") if row.difference else "0"
    return (
        f'<tr><td>{row.rank}</td><th scope="row">{names}</th><td>{row.wins}</td>'
        f"<td>{row.played}</td><td>{difference}</td></tr>"
    )


routes.get("/embed/tournaments/{id:[A-Za-z0-9]+}")(partial(_page, _of_tournament))
routes.get("/embed/clubs/{id:[A-Za-z0-9]+}")(partial(_page, _of_club))
