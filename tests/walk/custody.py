"""Checks that nobody loses a seat, the host's role or a party without a cause that they know."""

from dobleseis.engine.table.kinds import Duplicate


def _sent(walk, type, **fields):
    """The messages of this step that have these fields. `by` is the sender."""
    wanted = {"type": type, **fields}.items()
    return [sent for phone in walk.phones for sent in phone.sent if wanted <= sent.items()]


def _deleted(walk, player):
    return _sent(walk, "DELETE /api/me") and walk.truth.locations[player].person is None


def why_seat_was_lost(walk, player, table):
    """None if nothing accounts for it. A new way to lose a seat goes here."""
    before, now = walk.before.tables[table].play, walk.truth.locations.get(player)
    agreed = (player, table) in walk.agreed
    if now is None or _deleted(walk, player):
        return "deleted"
    if before.setup.policy.while_searching:
        left = now.practice != table or _sent(walk, "table.leave", by=player, table=table)
        return "practice ended" if left else None
    if isinstance(before.setup.kind, Duplicate):
        # Nothing is asked, since they go on later from the same move.
        left = _sent(walk, "table.leave", by=player, table=table)
        return "shared deals put off" if left or now.table or now.ticket else None
    if _sent(walk, "table.leave", by=player, table=table):
        return "left" if agreed or _sent(walk, "POST /api/sessions") else None
    casual = before.setup.policy.queue and not before.setup.policy.ranked
    unmoved = not before.attendance[before.setup.seat_of(player)].own_moves
    if casual and unmoved and _sent(walk, "queue.leave", by=player, or_table=True):
        return "search cancelled late"
    if _sent(walk, "table.kick", table=table, occupant=player):
        return "kicked"
    if (now.table or now.ticket) and (agreed or before.setup.status == "finished"):
        return "moved on"
    after = walk.truth.tables.get(table)
    side = before.setup.rules.traits.sides[before.setup.seat_of(player)]
    lost = before.match.winner not in (None, side)
    if lost and after and after.play.setup.winner_stays and after.play.setup.waiter(player):
        return "went to the line"
    away = before.attendance[before.setup.seat_of(player)].away
    if away and _sent(walk, "table.answer", table=table, accept=True):
        return "replaced"
    return None


def seats_lost(walk):
    return sorted(walk.before.seats() - walk.truth.seats())


def lost_seats(walk):
    for player, table in seats_lost(walk):
        if not why_seat_was_lost(walk, player, table):
            yield f"{walk.name_of(player)} lost a seat at {table} that they did not give up"


def _host_of(setup):
    seat = None if setup.host is None else setup.seats[setup.host]
    return seat.person.player if seat and seat.person else None


def lost_roles(walk):
    for id in walk.before.tables.keys() & walk.truth.tables.keys():
        before, after = walk.before.tables[id].play.setup, walk.truth.tables[id].play
        old, new = _host_of(before), _host_of(after.setup)
        if after.setup.policy.hosted and new is None:
            yield f"{id} has no host"
        seat = after.setup.seat_of(old)
        if old == new or seat is None or after.attendance[seat].away:
            continue
        returned = new == before.absent_host or (before.waiter(new) and before.waiter(new).host)
        if not returned and not _sent(walk, "table.pass_host", by=old):
            yield f"{walk.name_of(old)} lost the host's role at {id} without passing it on"


def lost_parties(walk):
    for player, before in walk.before.locations.items():
        after = walk.truth.locations.get(player)
        if not (before.party and after):
            continue
        old = {member.player for member in before.party.members}
        if after.party and old <= {member.player for member in after.party.members}:
            continue
        if any({*pair} == old for pair in walk.truth.blocks - walk.before.blocks):
            continue
        leaving = [*_sent(walk, "party.leave"), *_sent(walk, "party.join")]
        if not (any(sent["by"] in old for sent in leaving) or _sent(walk, "DELETE /api/me")):
            yield f"{walk.name_of(player)} lost a party that nobody left"
