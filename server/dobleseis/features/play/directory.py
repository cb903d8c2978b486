"""The lists by which people find a table. lua/lib/directory.lua writes them with each commit.

vacancies               hash: each table that has a bot's seat for someone to drop in at
vacancies:{mode}        those tables, by how many people are at each
open_tables             private tables that their hosts list, by when they were listed
open_tables:listings    hash: what the lobby shows of each
open_tables:people      hash: the host, the people and the removed of each
playing:of:{player}     the mode of the match that holds the player
playing:{mode}          the players in matches of that mode who are online
"""

from msgspec import json

from dobleseis.encoding import encode
from dobleseis.engine.table.change import Change
from dobleseis.engine.table.open_tables import open_listing
from dobleseis.engine.table.state import Setup
from dobleseis.engine.table.vacancies import vacancy_at


def entries_after(change: Change) -> dict[str, object]:
    """The argument of `update_directory`. No value is null, since Lua's JSON null is true."""
    table, old = change.after, change.before.play.setup
    new = table.play.setup
    entries: dict[str, object] = {
        "mode": new.rules.mode,
        "started": sorted(_playing(new) - _playing(old)),
        "stopped": sorted(_playing(old) - _playing(new)),
    }
    if vacancy := vacancy_at(table.id, table.play):
        entries |= {"vacancy": encode(vacancy).decode(), "present": vacancy.present}
    if listing := open_listing(table):
        people = {"host": listing.host.player, "people": list(new.people()), "barred": new.barred}
        entries |= {"open_table": encode(listing).decode(), "people": json.encode(people).decode()}
    return entries


def _playing(setup: Setup) -> set[str]:
    return set(setup.held()) if setup.status == "playing" else set()
