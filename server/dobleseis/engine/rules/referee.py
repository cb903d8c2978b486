"""Plays a record through the rules."""

from collections.abc import Iterator

from dobleseis.engine.rules.errors import BadDeal, BadRecord, IllegalMove
from dobleseis.engine.rules.hand import Deal
from dobleseis.engine.rules.match import Match
from dobleseis.engine.rules.record import Record


def referee(record: Record) -> Match:
    """The match as the record leaves it; raises `BadRecord` at the first illegal deal or move."""
    match = Match.new(record.rules)
    for states in hand_by_hand(record):
        match = states[-1]
    return match


def hand_by_hand(record: Record) -> Iterator[list[Match]]:
    """For each hand, the match once it is dealt and then after each of its moves."""
    match = Match.new(record.rules)
    for number, hand in enumerate(record.hands, 1):
        states: list[Match] = []
        try:
            states.append(match.deal(Deal(hand.deal, hand.stock)))
            for move in hand.moves:
                states.append(states[-1].play(move))
        except (BadDeal, IllegalMove) as refusal:
            fault = BadRecord(str(refusal), refusal.reason, hand=number, **refusal.details)
            raise (fault.at(move=len(states)) if states else fault) from None
        if record.timed_out and number == len(record.hands):
            states[-1] = states[-1].call_time()
        match = states[-1]
        yield states
