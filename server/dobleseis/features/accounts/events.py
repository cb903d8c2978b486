"""What happens to a person, for `node.events.on`."""

from dobleseis.identity import PlayerId
from dobleseis.infra.events import Event


class Renamed(Event, frozen=True):
    """The player has a new name: by choice, by registering, or from a moderator."""

    player: PlayerId


class Deleted(Event, frozen=True):
    """The player's tokens and name are gone. Each feature erases what it holds about them."""

    player: PlayerId


class DeviceSignedOut(Event, frozen=True):
    """Some of the player's devices have lost their tokens."""

    player: PlayerId


class Sanctioned(Event, frozen=True):
    """The player's sanctions have changed: one may have begun, ended or been undone."""

    player: PlayerId


class Banned(Event, frozen=True):
    """The player must give up their seat or ticket, even if the ban has ended by now."""

    player: PlayerId
