"""Finding out who on a table's waitlist is still there, before any of them is given a seat."""

from dobleseis.engine.table import commands
from dobleseis.engine.table.draft import Draft
from dobleseis.engine.table.state import Setup
from dobleseis.engine.table.winner_stays import waitlist
from dobleseis.features.play.room_requests import Decision
from dobleseis.features.presence.service import ConnectedPlayers


async def roll_call(players: ConnectedPlayers, setup: Setup) -> Decision:
    """Marks those who are offline, and drops those who were deleted or have another place.

    While a match goes on they are free to be elsewhere, so this is for when it is over or left.
    """
    waiting = list(setup.waiting())
    found = dict(zip(waiting, await players.locations(waiting) if waiting else (), strict=True))
    people = {player: None if at.table or at.ticket else at.person for player, at in found.items()}
    offline = {player for player, at in found.items() if not at.online}

    def note(draft: Draft) -> None:
        if found and draft.play.revisions < commands.MOST_REVISIONS:
            waitlist.note_presence(draft, people, offline)

    return note
