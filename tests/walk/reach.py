"""Counts what a walk has reached, so that a clean run is known to have been somewhere."""

import re
from collections import Counter, defaultdict

from tests.walk.custody import seats_lost, why_seat_was_lost


class Reach:
    def __init__(self):
        self.counts = defaultdict(Counter)

    def add(self, walk, step):
        counts = self.counts
        counts["steps"][step] += 1
        for phone in walk.phones:
            counts["sent"].update(_general(sent["type"]) for sent in phone.sent)
            counts["refused"].update(refusal["code"] for refusal in phone.refused)
            counts["events"]["slams heard"] += len(phone.slams)
            counts["events"]["cedes"] += sum(sent.get("move") == "cede" for sent in phone.sent)
            counts["events"]["notices pushed"] += len(phone.inbox.notices)
            counts["events"]["pictures fetched"] += phone.pictures
            counts["screens"][_general(phone.screen.path)] += 1
        counts["seats lost"].update(why_seat_was_lost(walk, *seat) for seat in seats_lost(walk))
        counts["events"].update(_table_events(walk))
        counts["events"]["tables offered"] += len(_offers(walk.truth) - _offers(walk.before))
        counts["events"]["friendships"] += len(walk.truth.friends - walk.before.friends) // 2
        counts["events"]["faces changed"] += len(walk.truth.faces ^ walk.before.faces)
        counts["events"]["blocks"] += len(walk.truth.blocks - walk.before.blocks)
        counts["events"]["parties of two"] += len(_pairs(walk.truth) - _pairs(walk.before))

    def summary(self):
        return {kind: dict(counter.most_common()) for kind, counter in self.counts.items()}


def _general(path):
    return re.sub(r"/([0-9a-f]{10,}|[A-Z0-9]{6})\b", "/*", path)


def _pairs(truth):
    parties = (place.party for place in truth.locations.values() if place.party)
    return {tuple(m.player for m in party.members) for party in parties if len(party.members) == 2}


def _offers(truth):
    return {place.offer.id for place in truth.locations.values() if place.offer}


def _table_events(walk):
    for id, table in walk.truth.tables.items():
        after, known = table.play.setup, walk.before.tables.get(id)
        before = known.play.setup if known else None
        if before is None and id in walk.tables_seen:
            continue
        if after.match and after.match != (before and before.match):
            yield f"matches begun: {after.policy.queue or type(after.kind).__name__.lower()}"
            yield f"matches of {after.rules.mode}"
            if len(after.people()) > 1:
                yield "matches begun with several people"
            if before and before.status == "finished":
                yield "rematches"
                if len(after.people()) > 1:
                    yield "rematches with several people"
        if before is None:
            continue
        if after.status == "finished" != before.status:
            yield "matches finished"
        if after.status == "waiting" != before.status:
            yield "tables reopened"
        if after.match == before.match:
            newcomers = after.people().keys() - before.people().keys()
            yield from ("drop-ins" for _ in newcomers if after.policy.drop_ins)
        yield from ("seated from the line" for p in after.people() if before.waiter(p))
        asked_before = {request.player for request in before.latecomers}
        yield from ("seat requests" for one in after.latecomers if one.player not in asked_before)
        yield from ("seat requests granted" for _ in asked_before & after.people().keys())
