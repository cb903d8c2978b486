"""What must happen outside a table in the same instant as a change to it."""

from dataclasses import dataclass

from dobleseis.lobby.entrants import Finish
from dobleseis.protocol.listings import LiveTable
from dobleseis.protocol.terms import RANKED
from dobleseis.rules.record import Record, RecordedPlayer, recorded_hands
from dobleseis.table import views
from dobleseis.table.change import Change
from dobleseis.table.playing import finish_of
from dobleseis.table.state import Play


@dataclass(frozen=True, slots=True, kw_only=True)
class Effects:
    restart_log: bool
    close: bool
    hold: list[str]
    """Players who must be free, or waiting on one of `tickets`."""
    release: list[str]
    tickets: list[str]
    turned_down: list[str]
    cooldowns: list[str]
    old_invite: str | None
    new_invite: str | None
    listing: LiveTable | None
    finish: Finish | None
    record: Record | None


def effects_of(change: Change, now: int, tickets: tuple[str, ...] = ()) -> Effects | None:
    """None for the common change, which touches nothing but its own table."""
    was, play = change.before.play, change.after.play
    old, new = was.setup, play.setup
    if old is new and (new.queue is None or was.match.results is play.match.results):
        return None
    in_match = old.status == "playing"
    over = in_match and (new.status == "finished" or new.closed)
    still_wanted = {asker.player for asker in new.latecomers} | set(new.people())
    leavers = sorted(set(old.people()) - set(new.people()))
    invited_anew = old.invite != new.invite
    return Effects(
        restart_log=change.restarts_log,
        close=new.closed,
        hold=sorted(new.held() - old.held()),
        release=sorted(old.held() - new.held()),
        tickets=list(tickets),
        turned_down=[asker.player for asker in old.latecomers if asker.player not in still_wanted],
        cooldowns=leavers if in_match and old.queue == RANKED else [],
        old_invite=old.invite if invited_anew else None,
        new_invite=new.invite if invited_anew else None,
        listing=views.listing(change.after),
        finish=finish_of(play, now) if over else None,
        record=_record(play, now) if over and play.match.finished else None,
    )


def _record(play: Play, now: int) -> Record:
    setup = play.setup
    players = []
    for entrant, seat in zip(setup.entrants, setup.seats, strict=True):
        if entrant.person:
            players.append(RecordedPlayer(player=entrant.person.player, name=entrant.person.name))
        else:
            bot = (seat and seat.bot) or "simple"
            players.append(RecordedPlayer(name=views.BOT_NAMES[bot], bot=bot))
    return Record(
        rules=setup.rules,
        hands=recorded_hands(play.match, play.proofs),
        match=setup.match,
        queue=setup.queue,
        players=tuple(players),
        started_at=setup.started_at,
        ended_at=now,
        result=play.match.result(),
    )
