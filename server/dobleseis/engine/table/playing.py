"""A match at a table: starting it, dealing, moving and ending it."""

from collections.abc import Sequence
from dataclasses import replace

from dobleseis.engine.bots.names import REPEATABLE_BOTS, BotName
from dobleseis.engine.bots.simple import simple
from dobleseis.engine.protocol.requests import Contribute, MakeMove
from dobleseis.engine.rules.shuffle import deal_from
from dobleseis.engine.rules.tiles import TILE_OF, Move
from dobleseis.engine.rules.view import seat_view
from dobleseis.engine.table import archive, tallies, tenures
from dobleseis.engine.table.draft import Draft
from dobleseis.engine.table.facts import (
    Began,
    Contributed,
    MoveMade,
    Readied,
    Returned,
    Seeded,
    TilesDealt,
    TimeCalled,
)
from dobleseis.engine.table.results.entrants import Entrant, Finish
from dobleseis.engine.table.results.outcomes import rating_changes
from dobleseis.engine.table.state import Play, Seat
from dobleseis.errors import Refused
from dobleseis.identity import MatchId


def start(draft: Draft, bot: BotName | None = None, entrants: Sequence[Entrant] = ()) -> None:
    """Bots take the free seats, and those of people who have gone on to something else."""

    def filled(seat: Seat | None) -> Seat:
        if seat is None or (seat.person and seat.person.player in draft.elsewhere):
            return Seat(bot=filler)
        held = seat.person is not None and not setup.policy.while_searching
        return replace(seat, held=held, rematch=False)

    setup = draft.setup.without_match()
    filler = bot or setup.fill_bot
    if setup.policy.repeatable_bots and filler not in REPEATABLE_BOTS:
        filler = REPEATABLE_BOTS[-1]
    seats = tuple(map(filled, setup.seats))
    sides = setup.rules.traits.sides
    people = [number for number, seat in enumerate(seats) if seat.person]
    setup = replace(
        setup,
        seats=seats,
        host=setup.host if setup.host is None or setup.host in people else people[0],
        status="playing",
        match=setup.policy.match_id or MatchId(draft.randomness.id()),
        started_at=draft.now,
        entrants=tuple(entrants or (Entrant(n, sides[n], s.person) for n, s in enumerate(seats))),
        reserved=None,
    )
    draft.add(Began(setup, draft.play.ply, draft.last_departure("moved_on")))
    _shuffle(draft)


def contribute(draft: Draft, seat: int, request: Contribute) -> None:
    shuffle = draft.play.shuffle
    if shuffle is None or shuffle.commitment != request.commitment:
        raise Refused("stale", "that deal is not the one being shuffled")
    if shuffle.contributions[seat]:
        raise Refused("stale", "this seat has already contributed to the deal")
    draft.add(Contributed(seat, request.entropy, request.wait))
    if request.ready and seat not in shuffle.ready:
        ready(draft, seat)


def ready(draft: Draft, seat: int) -> None:
    shuffle = draft.play.shuffle
    if shuffle is None or seat in shuffle.ready:
        raise Refused("stale", "no deal is waiting for this seat")
    draft.add(Readied(seat))
    if not draft.setup.paused and shuffle.ready | {seat} >= set(draft.play.present()):
        deal(draft)


def deal(draft: Draft) -> None:
    if _is_out_of_time(draft):
        _carry_on(draft)
        return
    proof = draft.play.next_proof()
    archive.put_away_old_hands(draft)
    draft.add(TilesDealt(*deal_from(draft.setup.rules.traits, proof.seed, proof.contributions)))
    _carry_on(draft)


def move(draft: Draft, seat: int, request: MakeMove) -> None:
    play = draft.play
    if request.ply != play.ply:
        raise Refused("stale", f"the table is at ply {play.ply}")
    if play.match.turn != seat:
        raise Refused("not_your_turn", "it is not your turn")
    if play.setup.paused:
        raise Refused("paused", "the host has paused the match")
    if request.move not in play.match.legal:
        raise Refused("illegal_move", "that is not one of your legal moves")
    draft.add(MoveMade(request.move, slam=request.slam and _may_slam(play, request.move)))
    _carry_on(draft)


def _may_slam(play: Play, made: Move) -> bool:
    """Where hands are quiet, a slam could be a signal until the hand is over."""
    if made not in TILE_OF:
        return False
    return not play.is_quiet or play.match.play(made).turn is None


def replay(draft: Draft, made: Move) -> None:
    """A move that was made at an earlier table."""
    draft.add(MoveMade(made))
    _carry_on(draft)


def move_for(draft: Draft, choice: Move) -> None:
    """The move of a bot, or the one made for a person."""
    seat = draft.play.match.turn
    assert seat is not None
    sitter = draft.setup.seats[seat]
    draft.add(MoveMade(choice, auto=bool(sitter and sitter.person)))
    if draft.setup.host == seat and draft.play.attendance[seat].away:
        present = draft.play.present()
        if present and sitter and sitter.person:
            absent = draft.setup.absent_host or sitter.person.player
            draft.revise(replace(draft.setup, host=present[0], absent_host=absent))
    _carry_on(draft)


def run_out(draft: Draft, resumed: int) -> None:
    """A person's clock has run out. If the store was away meanwhile, they get it back instead."""
    match = draft.play.match
    assert match.turn is not None
    if draft.table.since < resumed:
        draft.restart_clock()
    else:
        move_for(draft, simple(seat_view(match, match.turn)))


def come_back(draft: Draft, seat: int) -> None:
    if not draft.play.attendance[seat].away:
        raise Refused("wrong_state", "your seat is not marked away")
    draft.add(Returned(seat))


def finish_of(play: Play, now: int) -> Finish:
    """How the match came out, or stood when everyone had left it."""
    setup, match = play.setup, play.match
    assert setup.match is not None
    entrants = tuple(
        replace(entrant, turns=attended.turns, missed=attended.missed)
        for entrant, attended in zip(setup.entrants, play.attendance, strict=True)
    )
    return Finish(
        match=setup.match,
        mode=setup.rules.mode,
        kind=setup.kind,
        at=now,
        abandoned=not match.finished,
        winner=match.winner,
        lisa=match.lisa,
        score=match.score,
        entrants=entrants,
        former=setup.former,
        passing=tenures.passing(play),
        auto_moves=play.all_auto_moves(),
    )


def _is_out_of_time(draft: Draft) -> bool:
    """Whether a time limit has passed, and ends the match as it now stands."""
    ends_at, match = draft.setup.policy.ends_at, draft.play.match
    if ends_at is None or draft.now < ends_at:
        return False
    return not match.finished and match.call_time().finished


def _carry_on(draft: Draft) -> None:
    if draft.play.match.turn is not None:
        return
    if _is_out_of_time(draft):
        draft.add(TimeCalled())
    if draft.play.match.finished:
        _end(draft)
    else:
        _shuffle(draft)


def _shuffle(draft: Draft) -> None:
    fixed, hand = draft.setup.policy.fixed_hands, len(draft.play.match.results)
    draft.add(Seeded(fixed[hand].seed if fixed else draft.randomness.seed()))


def _end(draft: Draft) -> None:
    setup, match = draft.setup, draft.play.match

    def tallied(seat: Seat | None, side: int) -> Seat | None:
        won = side == match.winner
        return seat and replace(
            seat, held=False, wins=seat.wins + won, lisas=seat.lisas + (won and match.lisa)
        )

    seats = tuple(map(tallied, setup.seats, setup.rules.traits.sides))
    ratings = rating_changes(finish_of(draft.play, draft.now))
    counted = tallies.after_match(setup, match.winner, match.lisa)
    setup = replace(setup, pairs=tallies.pairs_after_match(setup, match.winner, match.lisa))
    draft.revise(replace(setup, status="finished", seats=seats, ratings=ratings, tallies=counted))
