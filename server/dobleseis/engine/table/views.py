"""What each viewer is told. Every frame about a table is built here, from what may be shown.

A viewer is a seat, or None for a spectator.
"""

from collections.abc import Iterable
from typing import TypeAlias

from dobleseis.engine.protocol import events
from dobleseis.engine.protocol.frames import NextDeal, SeatMove, Snapshot
from dobleseis.engine.protocol.listings import Invitation, LiveTable
from dobleseis.engine.protocol.seating import (
    Latecomer,
    SeatInfo,
    Sitter,
    TableInfo,
    Tally,
    WaiterInfo,
)
from dobleseis.engine.rules.match import Match
from dobleseis.engine.rules.tiles import DRAW, Move
from dobleseis.engine.table import facts, tallies
from dobleseis.engine.table.change import Change, Step
from dobleseis.engine.table.kinds import Duplicate
from dobleseis.engine.table.results.ratings import shown
from dobleseis.engine.table.state import Play, Setup, Shuffle, Table
from dobleseis.engine.table.winner_stays.rotation import next_rotation
from dobleseis.identity import PlayerId

Events: TypeAlias = list[events.Event]

BOT_NAMES = {"simple": "Bot", "club": "Bot Club", "maestro": "Bot Maestro"}
_INFO_FIELDS = tuple(TableInfo.__dataclass_fields__)


def snapshot(table: Table, viewer: int | None, now: int) -> Snapshot:
    play = table.play
    match, shuffle, hand = play.match, play.shuffle, play.match.hand
    info = _info(play, viewer, _seats(play), tallies.shown(play.setup))
    return Snapshot(
        **{name: getattr(info, name) for name in _INFO_FIELDS},
        table=table.id,
        tiles=hand.tiles[viewer]
        if hand and viewer is not None and not _is_newcomer(play.setup, viewer)
        else (),
        counts=tuple(map(len, hand.tiles)) if hand else (0,) * len(info.seats),
        stock_count=len(hand.stock) if hand else 0,
        moves=tuple(
            SeatMove(seat, move, place in play.auto_moves)
            for place, (seat, move) in enumerate(hand.moves if hand else ())
        ),
        ends=hand.ends if hand else None,
        bonuses=hand.bonuses if hand else (),
        result=match.result(),
        commitment=play.proofs[-1].commitment if hand else None,
        last_hand=_hand_ended(play) if hand and match.turn is None else None,
        next_deal=_next_deal(shuffle) if shuffle else None,
        ratings=play.setup.ratings,
        seq=table.seq,
        ply=play.ply,
        turn=match.turn,
        legal=legal_for(play, viewer),
        deadline=table.deadline,
        now=now,
    )


def happenings(change: Change, viewers: Iterable[int | None]) -> dict[int | None, Events]:
    """Each viewer's events. One that all may know is the same object for all."""
    play = change.after.play
    told: dict[int | None, Events] = {viewer: [] for viewer in viewers}
    for step in change.steps:
        public = None if _shows_tiles(step.fact) else _events(step, None)
        for viewer, happened in told.items():
            happened += _events(step, viewer) if public is None else public
    if seating_changed(change):
        seats, counted = _seats(play), tallies.shown(play.setup)
        for viewer, happened in told.items():
            # A new match must be known before its first events; an ended one, after its last.
            place = 0 if change.restarts_log else len(happened)
            happened.insert(place, _info(play, viewer, seats, counted))
    if play.match.finished and not change.before.play.match.finished:
        ended = _match_ended(play)
        for happened in told.values():
            happened.append(ended)
    return told


def seating_changed(change: Change) -> bool:
    before, after = change.before.play, change.after.play
    if before.setup is not after.setup:
        return True
    if before.attendance is after.attendance:
        return False
    return [seat.away for seat in before.attendance] != [seat.away for seat in after.attendance]


def told_apart(change: Change) -> set[int]:
    """The seats whose update may differ from a spectator's."""
    play = change.after.play
    seats = set() if play.match.turn is None else {play.match.turn}
    for step in change.steps:
        fact = step.fact
        if isinstance(fact, facts.TilesDealt):
            return set(range(len(play.attendance)))
        if isinstance(fact, facts.MoveMade) and fact.move == DRAW:
            seats.add(_mover(step.before.match))
    return set(range(len(play.attendance))) if seating_changed(change) else seats


def legal_for(play: Play, viewer: int | None) -> tuple[Move, ...]:
    return play.match.legal if play.match.turn == viewer and not play.setup.paused else ()


def may_practise(play: Play, viewer: int | None) -> bool:
    setup = play.setup
    return setup.policy.hints and list(setup.people().values()) == [viewer]


def invitation(table: Table) -> Invitation:
    setup = table.play.setup
    dealt = (*setup.former, *setup.entrants) if setup.status == "playing" else ()
    return Invitation(
        table=table.id,
        status=setup.status,
        host=setup.host,
        rules=setup.rules,
        traits=setup.rules.traits,
        turn_ms=setup.turn_ms,
        seats=_seats(table.play),
        reserved=setup.reserved,
        spectators_allowed=setup.spectators,
        asking=tuple(asker.player for asker in setup.latecomers),
        removed=setup.barred,
        dealt_to={held.person.player: held.seat for held in dealt if held.person},
        club=setup.policy.club,
        of_group=setup.policy.group is not None,
        invite_changes=setup.invite_changes,
        winner_stays=setup.winner_stays,
        waitlist=_waitlist(setup),
    )


def listing(table: Table) -> LiveTable | None:
    """None unless this is a listed table with a match in play."""
    setup, policy = table.play.setup, table.play.setup.policy
    if not (policy.listed and policy.queue) or setup.status != "playing" or setup.closed:
        return None
    if table.play.stalled:
        return None
    return LiveTable(
        table=table.id,
        queue=policy.queue,
        mode=setup.rules.mode,
        seats=_seats(table.play),
        score=table.play.match.score,
        goal=setup.rules.goal,
        spectators=0,
    )


def _next_deal(shuffle: Shuffle) -> NextDeal:
    contributed = tuple(seat for seat, entropy in enumerate(shuffle.contributions) if entropy)
    return NextDeal(shuffle.commitment, contributed, tuple(sorted(shuffle.ready)))


def _info(
    play: Play, viewer: int | None, seats: tuple[SeatInfo | None, ...], counted: tuple[Tally, ...]
) -> events.TableChanged:
    setup, seated = play.setup, viewer is not None
    played_by = _played_by(setup)
    return events.TableChanged(
        invite=setup.invite if seated else None,
        host=setup.host,
        match=setup.match,
        status=setup.status,
        queue=setup.policy.queue,
        rules=setup.rules,
        traits=setup.rules.traits,
        turn_ms=setup.turn_ms,
        you=viewer,
        seats=seats,
        reserved=setup.reserved,
        paused=setup.paused,
        spectators_allowed=setup.spectators,
        latecomers=tuple(
            Latecomer(
                asker.player, asker.name, asker.account, asker.seat, asker.until, asker.program
            )
            for asker in setup.latecomers
            if seated
        ),
        practice=may_practise(play, viewer),
        fixture=setup.fixture,
        duplicate=setup.kind.deals if isinstance(setup.kind, Duplicate) else None,
        club=setup.policy.club,
        of_group=setup.policy.group is not None,
        unrated=setup.policy.ranked and not setup.policy.rated,
        public=setup.public,
        drop_in=setup.takes_drop_ins,
        while_searching=setup.policy.while_searching,
        tallies=counted,
        played_by=tuple(sitter.name for sitter in played_by),
        played_by_ids=tuple(sitter.player for sitter in played_by),
        invite_changes=setup.invite_changes,
        winner_stays=setup.winner_stays,
        waitlist=_waitlist(setup),
        next_seats=_next_seats(play),
        pairs=tallies.pairs_shown(setup),
    )


def _waitlist(setup: Setup) -> tuple[WaiterInfo, ...]:
    return tuple(
        WaiterInfo(
            each.person.player, each.person.name, each.partner, each.away, each.person.program
        )
        for each in setup.waitlist
    )


def _next_seats(play: Play) -> tuple[PlayerId | None, ...]:
    rotation = next_rotation(play)
    seats = rotation.seats if rotation else ()
    return tuple(seat.person.player if seat and seat.person else None for seat in seats)


def _played_by(setup: Setup) -> list[Sitter]:
    if setup.status != "finished":
        return []
    bots = {held.seat: held.bot for held in setup.tenures}
    return [
        Sitter(entrant.person.player, entrant.person.name)
        if entrant.person and not bots.get(entrant.seat)
        else Sitter(None, BOT_NAMES[bots.get(entrant.seat) or (seat and seat.bot) or "simple"])
        for entrant, seat in zip(setup.entrants, setup.seats, strict=True)
    ]


def _seats(play: Play) -> tuple[SeatInfo | None, ...]:
    ratings = {e.seat: shown(e.rating) for e in play.setup.entrants if e.rating}
    return tuple(
        SeatInfo(
            player=seat.person.player if seat.person else None,
            name=seat.person.name if seat.person else BOT_NAMES[seat.bot or "simple"],
            bot=seat.bot,
            account=bool(seat.person and seat.person.account),
            program=bool(seat.person and seat.person.program),
            away=play.attendance[number].away,
            rematch=seat.rematch,
            rating=ratings.get(number) if seat.person else None,
            wins=seat.wins,
            lisas=seat.lisas,
            newcomer=_is_newcomer(play.setup, number),
        )
        if seat
        else None
        for number, seat in enumerate(play.setup.seats)
    )


def _is_newcomer(setup: Setup, number: int) -> bool:
    """A match's end frees its players, so a finished table holds only those who came after it."""
    seat = setup.seats[number]
    return setup.status == "finished" and seat is not None and seat.held


def _shows_tiles(fact: facts.Fact) -> bool:
    drawn = isinstance(fact, facts.MoveMade) and fact.move == DRAW
    return drawn or isinstance(fact, facts.TilesDealt)


def _events(step: Step, viewer: int | None) -> Events:
    fact, before, after = step.fact, step.before, step.after
    hand = after.match.hand
    match fact:
        case facts.MoveMade(move=move):
            assert hand is not None
            assert before.match.hand is not None
            seat = _mover(before.match)
            drawn = hand.tiles[seat][-1] if move == DRAW and seat == viewer else None
            moved = events.Moved(seat=seat, move=move, tile=drawn, auto=fact.auto, slam=fact.slam)
            return [moved, *_consequences(after, len(before.match.hand.bonuses))]
        case facts.TilesDealt():
            dealt = events.Dealt(
                tiles=() if viewer is None else fact.tiles[viewer],
                counts=tuple(map(len, fact.tiles)),
                stock_count=len(fact.stock),
            )
            return [dealt, *_consequences(after, 0)]
        case facts.Seeded():
            assert after.shuffle is not None
            return [events.Shuffling(commitment=after.shuffle.commitment)]
        case facts.Contributed():
            return [events.Contributed(seat=fact.seat)]
        case facts.Readied():
            return [events.SeatReady(seat=fact.seat)]
        case facts.Began() | facts.Changed():
            gone = step.departures()
            return [
                events.Departed(seat=number, player=who.player, name=who.name, reason=reason)
                for number, sitter in enumerate(before.setup.seats)
                if sitter and (who := sitter.person) and (reason := gone.get(who.player))
            ]
        case (
            facts.Returned()
            | facts.DroppedIn()
            | facts.Upgraded()
            | facts.Archived()
            | facts.Suspended()
            | facts.Stalled()
            | facts.TimeCalled()
        ):
            return []


def _mover(match: Match) -> int:
    assert match.turn is not None
    return match.turn


def _consequences(play: Play, bonuses_told: int) -> Events:
    assert play.match.hand is not None
    happened: Events = [
        events.BonusPaid(kind=bonus.kind, seat=bonus.seat, points=bonus.points)
        for bonus in play.match.hand.bonuses[bonuses_told:]
    ]
    if play.match.turn is None:
        happened.append(_hand_ended(play))
    return happened


def _hand_ended(play: Play) -> events.HandEnded:
    match = play.match
    assert match.hand is not None
    assert match.turn is None, "tiles are shown only once a hand ends"
    result = match.results[-1]
    return events.HandEnded(
        ending=result.ending,
        winner=result.winner,
        batida=result.batida,
        points=result.points,
        bonuses=result.bonuses,
        score=result.score,
        tiles=match.hand.tiles,
        stock=match.hand.stock,
        count=match.ended[-1].working,
        proof=play.proofs[-1],
    )


def _match_ended(play: Play) -> events.MatchEnded:
    match = play.match
    assert play.setup.match is not None
    return events.MatchEnded(
        match=play.setup.match,
        winner=match.winner,
        score=match.score,
        lisa=match.lisa,
        ratings=play.setup.ratings,
    )
