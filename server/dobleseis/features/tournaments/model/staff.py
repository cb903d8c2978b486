"""The organiser and helpers, their announcements and penalties, and erasing a deleted player."""

from random import Random

from dobleseis.errors import Refused
from dobleseis.features.accounts.names import tidy
from dobleseis.features.tournaments.bodies import Penalty, TournamentSettings
from dobleseis.features.tournaments.model import entry
from dobleseis.features.tournaments.model.edit import Edit
from dobleseis.features.tournaments.model.refusals import bad_value, refusal
from dobleseis.features.tournaments.model.settings import lines_of
from dobleseis.features.tournaments.model.state import FORMAT, Member, State
from dobleseis.features.tournaments.requests import NewPenalty
from dobleseis.identity import Person, PlayerId

MOST_HELPERS = 16
MOST_PENALTIES = 500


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
    if state.role_of(helper.player):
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
    edit.log("announced", text=text)


def give_penalty(edit: Edit, body: NewPenalty) -> None:
    state, entrant = edit.state, edit.state.entrant(body.entrant).id
    if not (reason := tidy(body.reason)):
        raise bad_value("reason", "a penalty needs a reason, which everyone will see")
    if len(state.penalties) >= MOST_PENALTIES:
        raise refusal("too_many_penalties", most=MOST_PENALTIES)
    state.penalties.append(
        Penalty(penalty=edit.next_serial(), entrant=entrant, points=body.points, reason=reason)
    )
    edit.drop_provisional_round()
    edit.log("penalty_given", entrants=[entrant], amount=body.points, text=reason)


def lift_penalty(edit: Edit, number: int) -> None:
    penalty = next((each for each in edit.state.penalties if each.penalty == number), None)
    if penalty is None:
        raise Refused("not_found", "there is no such penalty")
    edit.state.penalties.remove(penalty)
    edit.drop_provisional_round()
    edit.log("penalty_lifted", entrants=[penalty.entrant], amount=penalty.points)


def rename(edit: Edit, person: Person) -> None:
    """A finished tournament keeps the names that it was played under, as a record does."""
    if not edit.state.finished_at and edit.state.person_of(person.player) is not None:
        edit.add_player(person)


def erase(edit: Edit, player: PlayerId) -> None:
    """Their results stay, with no name. If they were the organiser, the first helper now is."""
    state, person = edit.state, edit.state.person_of(player)
    if person is None:
        return
    entrant = state.entrant_of(player)
    if entrant and not state.finished_at:
        edit.drop_provisional_round()
        if entrant.id not in state.placed():
            entry.take_out(state, entrant, player)
        elif state.settings.venue == "online" and not entrant.withdrawn:
            entry.withdraw(edit, entrant)
    state.people[person] = Member()
    if person in state.helpers:
        state.helpers.remove(person)
    if person == state.organiser and state.helpers:
        state.organiser = state.helpers.pop(0)
