"""Groups' rows: who is in each, and what their matches add up to."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from functools import reduce
from itertools import groupby
from typing import Any

from msgspec import json
from sqlalchemy import Connection, Row, func, select

from dobleseis.errors import Refused
from dobleseis.features.groups.schema import FORGIVEN, groups, members, results
from dobleseis.features.history.entries import finished_match
from dobleseis.features.rivals.played import Played, played, stored_match
from dobleseis.features.rivals.scorecards import BLANK, loaded, stored, with_match
from dobleseis.identity import MatchId, PlayerId
from dobleseis.infra.journal.storage import Entry
from dobleseis.infra.limits import GROUPS_A_PLAYER, MEMBERS_A_GROUP
from dobleseis.infra.sql.schema import players, upsert

LATEST_MATCHES = 10
MOST_RESULTS_A_MATCH = 8


@dataclass(frozen=True, slots=True)
class StoredGroup:
    row: Row[Any]
    members: Sequence[Row[Any]]
    """In order of arrival."""
    removed: Collection[PlayerId]

    def has(self, player: PlayerId | None) -> bool:
        return any(member.player == player for member in self.members)


def no_such_group() -> Refused:
    return Refused("not_found", "no group has that link", reason="group")


def read(connection: Connection, link: str) -> StoredGroup:
    row = connection.execute(select(groups).where(groups.c.link == link)).first()
    if row is None:
        raise no_such_group()
    everyone = select(members).where(members.c.id == row.id).order_by(members.c.arrival)
    rows = connection.execute(everyone).all()
    removed = {each.player for each in rows if each.removed and each.arrival != FORGIVEN}
    return StoredGroup(row, [each for each in rows if not each.removed], removed)


def of_player(connection: Connection, player: PlayerId) -> Sequence[Row[Any]]:
    joined = select(groups).join(members).where(members.c.player == player, ~members.c.removed)
    return connection.execute(joined.order_by(groups.c.name, groups.c.id)).all()


def latest(connection: Connection, group: str) -> list[list[Row[Any]]]:
    """The results of each of the group's last matches."""
    newest = select(results).where(results.c.id == group).order_by(results.c.at.desc())
    rows = connection.execute(newest.limit(LATEST_MATCHES * MOST_RESULTS_A_MATCH)).all()
    in_order = sorted(rows, key=lambda row: (-row.at, row.match))
    return [list(each) for _, each in groupby(in_order, lambda row: row.match)][:LATEST_MATCHES]


def require_room(connection: Connection, player: PlayerId) -> None:
    if len(of_player(connection, player)) >= GROUPS_A_PLAYER:
        message = f"a player may be in {GROUPS_A_PLAYER} groups"
        raise Refused("wrong_state", message, reason="too_many_groups", most=GROUPS_A_PLAYER)


def admit(connection: Connection, group: str, player: PlayerId) -> bool:
    """Whether the player is now a member. Past a limit they may still play, outside the tally."""
    rows = connection.execute(select(members).where(members.c.id == group)).all()
    if known := next((row for row in rows if row.player == player), None):
        return not known.removed
    both_exist = select(groups.c.id).where(
        groups.c.id == group, select(1).where(players.c.player == player).exists()
    )
    if (
        connection.scalar(both_exist) is None
        or sum(not row.removed for row in rows) >= MEMBERS_A_GROUP
        or len(of_player(connection, player)) >= GROUPS_A_PLAYER
    ):
        return False
    arrival = max((row.arrival for row in rows), default=0) + 1
    new = {"id": group, "player": player, "arrival": arrival, "removed": False}
    connection.execute(members.insert(), new | {"tally": stored(BLANK)})
    return True


def admit_by_link(connection: Connection, group: str, player: PlayerId) -> None:
    """Only the link undoes a removal. The table's own code outlasts it, and so does a seat."""
    connection.execute(members.delete().filter_by(id=group, player=player, arrival=FORGIVEN))
    admit(connection, group, player)


def renew_link(connection: Connection, group: str, link: str) -> None:
    connection.execute(groups.update().filter_by(id=group).values(link=link))
    connection.execute(members.update().filter_by(id=group, removed=True).values(arrival=FORGIVEN))


def dismiss(connection: Connection, group: str, player: PlayerId, keep_out: bool) -> None:
    """Their results go with them, and the group goes with its last member."""
    connection.execute(results.delete().filter_by(id=group, player=player))
    own = members.c.id == group, members.c.player == player, ~members.c.removed
    leaving = members.update().values(removed=True) if keep_out else members.delete()
    connection.execute(leaving.where(*own))
    if not connection.scalar(select(func.count()).where(members.c.id == group, ~members.c.removed)):
        connection.execute(groups.delete().where(groups.c.id == group))


def erase(connection: Connection, player: PlayerId) -> None:
    connection.execute(groups.update().where(groups.c.named_by == player).values(name=""))
    for group in of_player(connection, player):
        dismiss(connection, group.id, player, keep_out=False)


def count_matches(connection: Connection, entries: Sequence[Entry]) -> None:
    for entry in entries:
        if (finished := finished_match(entry)).group:
            # A failover can end a match twice.
            strike(connection, finished.group, finished.match)
            if entry.blob:
                _count(
                    connection, finished.group, finished.match, played(entry.blob, finished.seats)
                )


def count_stored(connection: Connection, group: str, match: MatchId) -> None:
    """For a match that ended before its table became the group's."""
    if outcome := stored_match(connection, match):
        strike(connection, group, match)
        _count(connection, group, match, outcome)


def strike(connection: Connection, group: str, match: str) -> None:
    whose = select(results.c.player).filter_by(id=group, match=match)
    if struck := connection.scalars(whose).all():
        connection.execute(results.delete().filter_by(id=group, match=match))
        for player in struck:
            _recount(connection, group, player)


def start_afresh(connection: Connection, group: str) -> None:
    connection.execute(results.delete().filter_by(id=group))
    connection.execute(members.update().filter_by(id=group).values(tally=stored(BLANK)))


def hand_over(connection: Connection, guest: PlayerId, account: PlayerId) -> None:
    """The account gets the guest's results, and their seniority if that is greater."""
    for group in of_player(connection, guest):
        if not admit(connection, group.id, account):
            continue
        both = members.c.id == group.id, members.c.player.in_([guest, account])
        earliest = connection.scalar(select(func.min(members.c.arrival)).where(*both))
        connection.execute(members.update().where(*both).values(arrival=earliest))
        shared = select(results.c.match).filter_by(id=group.id, player=account)
        own = results.update().filter_by(id=group.id, player=guest)
        connection.execute(own.where(results.c.match.not_in(shared)).values(player=account))
        dismiss(connection, group.id, guest, keep_out=False)
        _recount(connection, group.id, account)
    connection.execute(groups.update().filter_by(named_by=guest).values(named_by=account))


def _count(connection: Connection, group: str, match: MatchId, outcome: Played) -> None:
    """One person among bots would run up the tally alone, so a match needs two."""
    if len(outcome.participants) < 2:
        return
    score = json.encode(sorted(outcome.score, reverse=True)).decode()
    for own in outcome.participants:
        if admit(connection, group, own.player):
            whose, verdict = {"id": group, "player": own.player}, outcome.verdict(own)
            facts = {"match": match, "at": outcome.at, "verdict": verdict, "lisa": outcome.lisa}
            upsert(connection, results, [whose | facts | {"score": score}])
            before = connection.execute(select(members.c.tally).filter_by(**whose)).scalar_one()
            tally = stored(with_match(loaded(before), verdict, outcome.lisa))
            connection.execute(members.update().filter_by(**whose).values(tally=tally))


def _recount(connection: Connection, group: str, player: PlayerId) -> None:
    own = select(results.c.verdict, results.c.lisa).filter_by(id=group, player=player)
    rows = connection.execute(own.order_by(results.c.at))
    tally = stored(reduce(lambda card, row: with_match(card, *row), rows, BLANK))
    connection.execute(members.update().filter_by(id=group, player=player).values(tally=tally))
