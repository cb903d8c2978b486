"""What happens to a tournament, for `node.events.on`."""

from dobleseis.infra.events import Event


class TournamentFinished(Event, frozen=True):
    """It has finished, or has changed since it did. A change may have opened it again."""

    tournament: str
