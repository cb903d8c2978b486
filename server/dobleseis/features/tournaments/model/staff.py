"""The organiser and helpers, their announcements and penalties, and erasing a deleted player."""

from random import Random

from dobleseis.errors import Refused
from dobleseis.features.accounts.names import tidy
from dobleseis.features.tournaments.bodies import Penalty, TournamentSettings
from dobleseis.features.tournaments.model import controls, entry, rounds
from dobleseis.features.tournaments.model.edit import Edit, role_of
from dobleseis.features.tournaments.model.refusals import bad_value, refusal
from dobleseis.features.tournaments.model.settings import lines_of
from dobleseis.features.tournaments.model.state import FORMAT, Member, State
from dobleseis.features.tournaments.requests import NewPenalty
from dobleseis.identity import Person, PlayerId

MOST_HELPERS = 16
MOST_PENALTIES = 500
ANNOUNCEMENTS_SHOWN = 5


def new_tournament(
    organiser: Person, settings: TournamentSettings, club: str | None, now: int, random: Random
) -> State:
    return State(
        format=FORMAT,
        id=random.randbytes(12).hex(),
        secret=random.randbytes(16).hex(),
        settings=settings,
        club=club,
        created_at=now,
        changed_at=now,
        people=[Member(organiser.name, organiser.player)],
    )


def add_helper(edit: Edit, helper: Person) -> None:
    state = edit.state
    edit.require_organiser()
    if role_of(state, helper.player, edit.admins):
        return
    if len(state.helpers) >= MOST_HELPERS:
        raise refusal("too_many_helpers", most=MOST_HELPERS)
    state.helpers.append(edit.add_player(helper))
    edit.log("helper_added", people=state.helpers[-1:])


def remove_helper(edit: Edit, player: PlayerId) -> None:
    if player != edit.actor:
        edit.require_organiser()
    person = edit.state.person_of(player)
    if person is None or person not in edit.state.helpers:
        raise Refused("not_found", "that player is not a helper")
    edit.state.helpers.remove(person)
    edit.log("helper_removed", people=[person])


def announce(edit: Edit, typed: str) -> None:
    if not (text := lines_of(typed)):
        raise bad_value("text", "an announcement needs some words")
    state, act = edit.state, edit.log("announced", text=text)
    state.announcements.insert(0, (state.acts_dropped + len(state.acts), act))
    del state.announcements[ANNOUNCEMENTS_SHOWN:]


def take_down(edit: Edit, number: int) -> None:
    """An announcement, by its number in the log, where it stays."""
    left = [each for each in edit.state.announcements if each[0] != number]
    if len(left) == len(edit.state.announcements):
        raise Refused("not_found", "no such announcement is on show")
    edit.state.announcements = left
    edit.log("announcement_removed")


def give_penalty(edit: Edit, body: NewPenalty) -> None:
    state, entrant = edit.state, edit.state.entrant(body.entrant).id
    if not (reason := tidy(body.reason)):
        raise bad_value("reason", "a penalty needs a reason, which everyone will see")
    if len(state.penalties) >= MOST_PENALTIES:
        raise refusal("too_many_penalties", most=MOST_PENALTIES)
    latest = max((r.stage for r in state.started_rounds if entrant in r.entrants), default=0) + 1
    if (stage := body.stage or latest) > latest:
        raise bad_value("stage", "that entrant has not played in that stage")
    number, points = edit.next_serial(), body.points
    state.penalties.append(
        Penalty(penalty=number, entrant=entrant, points=points, reason=reason, stage=stage)
    )
    edit.log("penalty_given", entrants=[entrant], amount=body.points, text=reason)


def lift_penalty(edit: Edit, number: int) -> None:
    penalty = next((each for each in edit.state.penalties if each.penalty == number), None)
    if penalty is None:
        raise Refused("not_found", "there is no such penalty")
    edit.state.penalties.remove(penalty)
    edit.log("penalty_lifted", entrants=[penalty.entrant], amount=penalty.points)


def rename(edit: Edit, person: Person) -> None:
    """A finished tournament keeps the names that it was played under, as a record does."""
    if not edit.state.finished_at and edit.state.person_of(person.player) is not None:
        edit.add_player(person)


def runs_itself(state: State) -> bool:
    settings = state.settings
    starts_itself = settings.automatic and settings.starts_at and not state.held
    return bool(settings.venue == "online" and starts_itself and state.paused_at is None)


def wind_up(edit: Edit) -> None:
    """Ends one that nobody is left to run. With no result, it is left with no round."""
    if controls.has_results(edit.state):
        rounds.finish_early(edit)
    else:
        rounds.drop_from(edit, 1)


def erase(edit: Edit, player: PlayerId) -> None:
    """Their results stay, with no name. If they were the organiser, the first helper now is."""
    state, person = edit.state, edit.state.person_of(player)
    if person is None:
        return
    entry.exclude(edit, player)
    state.people[person] = Member(roster=state.people[person].roster)
    if person in state.helpers:
        state.helpers.remove(person)
    if person == state.organiser and state.helpers:
        state.organiser = state.helpers.pop(0)
