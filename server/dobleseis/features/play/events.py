"""What happens at a table, for `node.events.on`."""

from collections.abc import Iterator

from dobleseis.engine.table.change import Change
from dobleseis.identity import MatchId, PlayerId, TableId
from dobleseis.infra.events import Event


class MatchFinished(Event, frozen=True):
    """A match was played out or abandoned. `Records` has the record of one that was played out."""

    table: TableId
    match: MatchId


class PlayersMet(Event, frozen=True):
    """A match has begun, or a person has joined one. These are all of its people."""

    players: tuple[PlayerId, ...]


class FixtureChanged(Event, frozen=True):
    """The setup or the score of one of a tournament's tables has changed."""

    tournament: str
    table: TableId


def events_of(change: Change, match_is_over: bool) -> Iterator[Event]:
    table, was, play = change.after.id, change.before.play, change.after.play
    old, new = was.setup, play.setup
    if match_is_over and old.match:
        yield MatchFinished(table, old.match)
    people = new.people().keys()
    any_is_new = new.match != old.match or people - old.people().keys()
    if new.status == "playing" and any_is_new and len(people) > 1:
        yield PlayersMet(tuple(people))
    changed = new is not old or play.match.score != was.match.score
    if new.fixture and changed and not new.closed:
        yield FixtureChanged(new.fixture.tournament, table)
