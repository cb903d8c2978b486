"""What the lists of reports and of actions share."""

from collections.abc import Iterable

from dobleseis.features.accounts.bodies import Named
from dobleseis.features.accounts.storage import People
from dobleseis.identity import PlayerId

PAGE = 50


async def named(people: People, players: Iterable[PlayerId | None]) -> dict[str | None, Named]:
    """Each with their present name, which a moderator sees even if they are banned."""
    wanted = list({player for player in players if player is not None})
    return {
        player: Named(player=player, name=person.name if person else "")
        for player, person in zip(wanted, await people.several(wanted), strict=True)
    }
