"""A private match that nobody is connected to stops after a while, and waits for somebody."""

from dobleseis.engine.table.draft import Draft
from dobleseis.engine.table.facts import Suspended
from dobleseis.engine.table.state import Play

MOST_UNATTENDED_HANDS = 20


def is_suspended(play: Play) -> bool:
    return play.shuffle is not None and play.shuffle.suspended


def needs_somebody(play: Play) -> bool:
    """Whether the next deal is one of those that are made only if a player is connected."""
    hands = len(play.match.results)
    return play.setup.policy.hosted and hands > 0 and hands % MOST_UNATTENDED_HANDS == 0


def suspend(draft: Draft) -> None:
    draft.add(Suspended(True))


def resume(draft: Draft) -> None:
    if is_suspended(draft.play):
        draft.add(Suspended(False))
