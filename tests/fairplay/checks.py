"""Matches that have been checked, with made-up evidence."""

from dobleseis.features.analysis.fairplay.entries import Checked, checked_entry
from dobleseis.features.analysis.fairplay.evidence import Evidence, PairEvidence, Signs, Telling
from dobleseis.features.analysis.fairplay.scores import Sums
from tests.history.ending import end
from tests.history.finishes import finish_of


async def checked_match(node, people, partner=0.0, rivals=0.0, **fields):
    """A ranked match of nine hands, in which the first and third score as given, drift aside."""
    finish = await end(node.store, finish_of(people, **{"at": node.clock.now()} | fields))
    players = tuple(sorted(person.player for person in people[::2]))
    move = Telling(21.5, finish.match, 1, 2, "6-2 L", by=players.index(people[0].player))
    signs = (Signs(Sums(10 * score, 100), (move,) if score else ()) for score in (partner, rivals))
    pair = PairEvidence(players, Evidence(1, 9, *signs))
    checked = Checked(finish.match, finish.mode, finish.at, [pair])
    await node.journal.entries.append(checked_entry(checked))
    return checked
