"""What every change that a person makes must pass, by whichever route it comes."""

from dobleseis.features.accounts.screening.service import NameFilter
from dobleseis.features.accounts.storage import People
from dobleseis.features.tournaments.clubs import ClubLink
from dobleseis.features.tournaments.model import views
from dobleseis.features.tournaments.model.edit import Edit
from dobleseis.features.tournaments.model.played import Participant
from dobleseis.features.tournaments.model.refusals import bad_value, refusal
from dobleseis.features.tournaments.model.state import Member, State
from dobleseis.features.tournaments.pairer import Pairer
from dobleseis.identity import PlayerId


class Checks:
    def __init__(self, names: NameFilter, people: People, pairer: Pairer) -> None:
        self._names = names
        self._people = people
        self._pairer = pairer

    async def check(self, edit: Edit, before: State, clubs: ClubLink) -> None:
        state = edit.state
        if state.settings.name != before.settings.name:
            await self._names.check(state.settings.name, "title", by=edit.actor)
        if edit.actor and _adds_words(state, before):
            await self._people.require_no("muted", edit.actor)
        field_changed = (state.entrants, state.people) != (before.entrants, before.people)
        if field_changed or state.settings.format == "individual":
            await self._require_no_blocks(state, before)
        if not field_changed:
            return
        if added := sorted(_typed_names(state) - _typed_names(before)):
            await self._names.check_labels(added)
        if await self._pairer.banned_among(list(_playing(state) - _playing(before))):
            raise refusal("banned_player")
        await _tie_to_the_roster(state, before, clubs)

    async def _require_no_blocks(self, state: State, before: State) -> None:
        """An individual round is paired around blocks, so there only a swap is refused."""
        new = _pairs(state) - _pairs(before)
        if any(act.kind == "pairing_changed" for act in views.acts_since(state, before)):
            new |= _partners_for_a_round(state) - _partners_for_a_round(before)
        if new & await self._pairer.blocks_among({player for pair in new for player in pair}):
            raise refusal("cannot_be_partners")


def _adds_words(state: State, before: State) -> bool:
    described = state.settings.description not in ("", before.settings.description)
    return described or any(act.text for act in views.acts_since(state, before))


def _typed_names(state: State) -> set[str]:
    return {member.name for member in state.people if member.name and not member.player}


def _playing(state: State) -> set[PlayerId]:
    entered = (each for each in state.entrants if not each.withdrawn)
    return {player for each in entered for player in state.players_of(each)}


def _pairs(state: State) -> set[frozenset[PlayerId]]:
    pairs = (frozenset(state.players_of(each)) for each in state.entrants)
    return {pair for pair in pairs if len(pair) == 2}


def _partners_for_a_round(state: State) -> set[frozenset[PlayerId]]:
    entrants = state.by_id()
    sides = (
        side for round_ in state.rounds[-1:] for table in round_.tables for side in table.sides
    )
    return {
        frozenset(p for each in side for p in state.players_of(entrants[each])) for side in sides
    }


async def _tie_to_the_roster(state: State, before: State, clubs: ClubLink) -> None:
    """Asks the club who each person is that has been entered, retyped or tied anew."""
    entered_before = {place for each in before.entrants for place in each.people}

    def is_asked(place: int, member: Member) -> bool:
        if place not in entered_before:
            return bool(member.name)
        was = before.people[place]
        retyped = member.name and not member.player and member.name != was.name
        return bool(retyped) or member.roster != was.roster

    entered = {place: state.people[place] for each in state.entrants for place in each.people}
    asked = [
        Participant(n, m.name, m.player, m.roster) for n, m in entered.items() if is_asked(n, m)
    ]
    if state.club is None:
        if any(each.roster for each in asked):
            raise bad_value("roster", "only a club's tournament has one")
    elif asked:
        others = entered.keys() - {each.place for each in asked}
        taken = {roster for place in others if (roster := entered[place].roster)}
        for each, tie in zip(
            asked, await clubs.tie(state.club, state.id, asked, taken), strict=True
        ):
            entered[each.place].roster = tie
