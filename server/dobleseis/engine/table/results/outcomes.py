"""What a match means for each person in it, leavers included."""

from dataclasses import dataclass, replace

from dobleseis.engine.protocol.seating import RatingChange
from dobleseis.engine.table.results.entrants import Entrant, Finish, Rating
from dobleseis.engine.table.results.ratings import (
    PAIR_ADVANTAGE,
    STARTING,
    is_provisional,
    rate,
    shown,
)
from dobleseis.identity import PlayerId


@dataclass(frozen=True, slots=True)
class Rerating:
    before: Rating
    after: Rating

    @property
    def points(self) -> int:
        return shown(self.after) - shown(self.before)


@dataclass(frozen=True, slots=True)
class Outcome:
    player: PlayerId
    seat: int
    counted: bool
    """Whether it goes into the totals."""
    won: bool
    lisa: bool
    """Given if they won, taken if not."""
    with_bots: bool
    partner: PlayerId | None
    left: bool
    removed: bool
    deserted: bool
    """Left a ranked match, or was away for over a quarter of their turns in it."""
    rating: Rerating | None
    rerated: bool
    """Whether `rating` was applied when they left."""
    program: bool = False


def outcomes(finish: Finish) -> tuple[Outcome, ...]:
    """One for each person who held a seat in the match."""
    return tuple(
        _outcome(finish, entrant, entrant.person.player)
        for entrant in (*finish.entrants, *finish.former)
        if entrant.person
    )


def rating_changes(finish: Finish) -> tuple[RatingChange, ...]:
    """For a ranked match. If it is unrated, each rating is as it was."""
    if not finish.policy.ranked:
        return ()
    return tuple(_change(outcome, finish.entrants[outcome.seat]) for outcome in outcomes(finish))


def _change(outcome: Outcome, entrant: Entrant) -> RatingChange:
    before = entrant.rating or STARTING
    after = outcome.rating.after if outcome.rating else before
    return RatingChange(
        outcome.seat, shown(before), shown(after), is_provisional(after), outcome.deserted
    )


def _outcome(finish: Finish, entrant: Entrant, player: PlayerId) -> Outcome:
    side_won = not finish.abandoned and entrant.side == finish.winner
    won = side_won and not _deserted(finish, entrant)
    return Outcome(
        player=player,
        seat=entrant.seat,
        counted=finish.policy.counted and player not in finish.passing,
        won=won,
        lisa=finish.lisa and not finish.abandoned and won == side_won,
        with_bots=any(other.person is None for other in finish.entrants),
        partner=_partner_on_record(finish, entrant),
        left=entrant.left,
        removed=entrant.removed,
        rerated=entrant.rerated,
        program=bool(entrant.person and entrant.person.program),
        deserted=_deserted(finish, entrant),
        rating=_rerating(finish, entrant, won) if finish.policy.rated else None,
    )


def _partner(finish: Finish, entrant: Entrant) -> Entrant | None:
    side = (other for other in finish.entrants if other.side == entrant.side)
    return next((other for other in side if other.seat != entrant.seat), None)


def _partner_on_record(finish: Finish, entrant: Entrant) -> PlayerId | None:
    """Not someone who dropped in for a few hands, or perhaps only after the entrant had gone."""
    partner = _partner(finish, entrant)
    if not (partner and partner.person) or partner.person.player in finish.passing:
        return None
    return None if partner.dropped_in and entrant.left else partner.person.player


def _deserted(finish: Finish, entrant: Entrant) -> bool:
    return finish.policy.ranked and (entrant.left or entrant.missed * 4 > entrant.turns)


def _rerating(finish: Finish, entrant: Entrant, won: bool) -> Rerating:
    before = entrant.rating or STARTING
    partner = _partner(finish, entrant)
    let_down = partner is not None and _deserted(finish, partner) and not entrant.partied
    if not won and not _deserted(finish, entrant) and (let_down or finish.abandoned):
        return Rerating(before, replace(before, games=before.games + 1))
    # Rated as if their own result were their side's: a deserter loses beside a partner who wins.
    ours = [entrant, *([partner] if partner else [])]
    theirs = [other for other in finish.entrants if other.side != entrant.side]
    expected = [list(map(_expected, side)) for side in (ours, theirs)]
    after = rate(expected, winner=0 if won else 1)[0][0]
    return Rerating(before, replace(after, mu=before.mu + round(after.mu - expected[0][0].mu)))


def _expected(entrant: Entrant) -> Rating:
    """How well they are expected to play. Between two pairs the advantages cancel."""
    rating = entrant.rating or STARTING
    return replace(rating, mu=rating.mu + PAIR_ADVANTAGE) if entrant.partied else rating
