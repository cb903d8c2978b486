"""What must happen outside a table in the same instant as a change to it."""

from collections.abc import Sequence
from dataclasses import dataclass

from dobleseis.engine.protocol.frames import SeatRefused
from dobleseis.engine.protocol.listings import LiveTable
from dobleseis.engine.rules.record import Record, RecordedPlayer, RecordedTenure, recorded_hands
from dobleseis.engine.table import views
from dobleseis.engine.table.archive import ArchivedHand, put_away_by, restored
from dobleseis.engine.table.change import Change
from dobleseis.engine.table.duplicate import Attempt, attempt_in
from dobleseis.engine.table.playing import finish_of
from dobleseis.engine.table.results.entrants import Finish
from dobleseis.engine.table.results.outcomes import Outcome, outcomes
from dobleseis.engine.table.state import Play, Setup, Tenure
from dobleseis.identity import PlayerId


@dataclass(frozen=True, slots=True, kw_only=True)
class Effects:
    restart_log: bool
    archive: list[ArchivedHand]
    """Hands to add to the archive."""
    close: bool
    hold: list[PlayerId]
    """Players who must be free, or waiting on one of `tickets`."""
    release: list[PlayerId]
    tickets: list[str]
    newcomers: list[PlayerId]
    """Players who sit down, join the waitlist or ask for a seat."""
    company: list[PlayerId]
    """Players with whom no newcomer may have a block, either way."""
    rose: list[PlayerId]
    """Players who no longer sit here."""
    lined_up: list[PlayerId]
    left_line: list[PlayerId]
    turned_down: dict[PlayerId, SeatRefused]
    desertions: list[Outcome]
    """Of those who have just left a ranked match. If it is rated, their rating falls at once."""
    cooldowns: list[PlayerId]
    """People whose wait for deserting begins: as they leave, or at the end if only away."""
    old_invite: str | None
    new_invite: str | None
    listing: LiveTable | None
    finish: Finish | None
    """How the match came out or, for `desertions`, how it stands."""
    over: bool
    record: Record | None
    attempt: Attempt | None


def effects_of(
    change: Change, now: int, tickets: tuple[str, ...] = (), archive: Sequence[ArchivedHand] = ()
) -> Effects | None:
    """None for the common change, which touches nothing but its own table.

    A change that ends a match needs its `archive`.
    """
    was, play = change.before.play, change.after.play
    old, new = was.setup, play.setup
    if (
        old is new
        and was.archived == play.archived
        and not (_listing_may_differ(change) and (new.policy.listed or new.policy.match_id))
    ):
        return None
    in_match = old.status == "playing"
    over = in_match and (new.status != "playing" or new.closed)
    still_wanted = {asker.player for asker in new.latecomers} | set(new.people())
    leavers = sorted(set(old.people()) - set(new.people()))
    invited_anew = old.invite != new.invite
    lapsed = SeatRefused(table=change.after.id, reason="lapsed")
    turned_down = {a.player: lapsed for a in old.latecomers if a.player not in still_wanted}
    ranked = in_match and old.policy.ranked
    # A table that everyone left to its waitlist has already forgotten their match.
    finish = finish_of(play if new.match else was, now) if over or (ranked and leavers) else None
    deserters = [each for each in outcomes(finish) if each.deserted] if finish and ranked else []
    desertions = [each for each in deserters if each.player in leavers]
    absentees = [each for each in deserters if over and not each.left]
    return Effects(
        restart_log=change.restarts_log,
        archive=put_away_by(change),
        close=new.closed,
        hold=sorted(new.held() - old.held()),
        release=sorted(old.held() - new.held()),
        tickets=list(tickets),
        newcomers=_newcomers(old, new),
        # A draw must be free to bring any two entrants together.
        company=[] if new.policy.arranged else list(new.people()),
        rose=leavers,
        lined_up=sorted(new.waiting().keys() - old.waiting().keys()),
        left_line=sorted(old.waiting().keys() - new.waiting().keys()),
        turned_down=turned_down | dict(change.turned_down),
        desertions=desertions,
        cooldowns=[each.player for each in (*desertions, *absentees) if old.policy.people_only],
        old_invite=old.invite if invited_anew else None,
        new_invite=new.invite if invited_anew else None,
        listing=views.listing(change.after),
        finish=finish,
        over=over,
        record=_record(restored(play, (*archive, *put_away_by(change))), now)
        if over and play.match.finished and new.policy.recorded
        else None,
        attempt=attempt_in(change, now),
    )


def _newcomers(old: Setup, new: Setup) -> list[PlayerId]:
    """Of two who come from the waitlist, the one who was further back is named first."""
    sitting = new.people().keys() - old.people().keys()
    waiting = new.waiting().keys() - old.waiting().keys() - old.people().keys()
    asking = {each.player for each in new.latecomers} - {each.player for each in old.latecomers}
    places = old.waiting()
    return sorted(sitting | waiting | asking, key=lambda player: (-places.get(player, 0), player))


def _record(play: Play, now: int) -> Record:
    setup = play.setup
    players = []
    for entrant, seat in zip(setup.entrants, setup.seats, strict=True):
        if who := entrant.person:
            players.append(RecordedPlayer(player=who.player, name=who.name, program=who.program))
        else:
            bot = (seat and seat.bot) or "simple"
            players.append(RecordedPlayer(name=views.BOT_NAMES[bot], bot=bot))
    return Record(
        rules=setup.rules,
        hands=recorded_hands(play.match, play.proofs),
        match=setup.match,
        queue=setup.policy.queue,
        players=tuple(players),
        seating=tuple(map(_recorded, setup.tenures)),
        started_at=setup.started_at,
        ended_at=now,
        timed_out=play.match.timed_out,
        result=play.match.result(),
    )


def _listing_may_differ(change: Change) -> bool:
    """Whether a hand has ended, a bonus was paid, or somebody stopped playing or came back."""
    before, after = change.before.play, change.after.play
    if before.match.results is not after.match.results or before.match.score != after.match.score:
        return True
    if before.stalled != after.stalled:
        return True
    # Nobody goes away or comes back without a run of timeouts, and most moves have none.
    for seat in before.attendance:
        if seat.timeouts:
            return views.seating_changed(change)
    return False


def _recorded(held: Tenure) -> RecordedTenure:
    return RecordedTenure(
        seat=held.seat,
        hand=held.hand,
        move=held.move,
        player=held.person.player if held.person else None,
        name=held.person.name if held.person else views.BOT_NAMES[held.bot or "simple"],
        bot=held.bot,
        program=bool(held.person and held.person.program),
        reason=held.reason,
    )
