"""The field: entering, finding a partner, checking in, withdrawing and substitutes."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import zip_longest

from dobleseis.errors import Refused
from dobleseis.features.accounts.names import guest_name, tidy
from dobleseis.features.presence.blocks import BlockedPairs
from dobleseis.features.tournaments.model.controls import room_left, takes_entries
from dobleseis.features.tournaments.model.course import Course
from dobleseis.features.tournaments.model.edit import Edit
from dobleseis.features.tournaments.model.refusals import bad_value, refusal
from dobleseis.features.tournaments.model.settings import check_in_from
from dobleseis.features.tournaments.model.state import Entrant, State
from dobleseis.features.tournaments.requests import (
    MOST_STAGES,
    EntrantChanges,
    Substitution,
    TournamentEntry,
)
from dobleseis.identity import Person, PlayerId

MOST_SUBSTITUTES = 64
MOST_EVER_ENTERED = 1_200
"""Those who have withdrawn, who wait to substitute and who seek a partner included."""


def typed_name(typed: str) -> str:
    if name := guest_name(typed):
        return name
    raise Refused("bad_name", "a name needs a visible character", reason="too_short")


def no_such_partner() -> Refused:
    return Refused("not_found", "nobody with that code or id is looking for a partner")


def same_names(names: Sequence[str]) -> tuple[str, ...]:
    """Equal for two entrants who differ only in case, or in the order of their names."""
    return tuple(sorted(name.casefold() for name in names))


def enter(edit: Edit, me: Person, party_partner: Person | None, body: TournamentEntry) -> None:
    """A player enters. Doing so again checks them in, or brings them back."""
    state = edit.state
    edit.require_unfinished()
    in_pairs = state.settings.format != "individual"
    if body.partner is not None and not in_pairs:
        raise refusal("not_for_this_format", field="partner")
    mine = state.entrant_of(me.player)
    if mine and mine.expelled:
        raise refusal("withdrawn_by_organiser")
    if mine and mine.substitute and not body.substitute:
        state.entrants.remove(mine)
        mine = None
    if body.partner is not None:
        mine = _join(edit, _offering(state, body.partner), me)
    elif mine is None:
        mine = _add(edit, [edit.add_player(me)], in_pairs, body.substitute)
        mine.seeking = mine.alone and body.seeking
    if mine.withdrawn:
        _bring_back(edit, mine)
    if party_partner and mine.alone and not (body.alone or mine.substitute):
        theirs = state.entrant_of(party_partner.player)
        if theirs and theirs.alone and not (theirs.substitute or theirs.withdrawn):
            mine = _join(edit, theirs, me)
        else:
            _join(edit, mine, party_partner)
    mine.checked_in |= _check_in_is_open(edit)


def add_names(
    edit: Edit,
    entrants: Sequence[Sequence[str]],
    may_repeat: bool,
    roster: Sequence[Sequence[str | None]] = (),
) -> list[str]:
    """The organiser enters people who are only names. Returns the entrants' ids.

    `roster` has, in the same shape, any choice of which of the club's people each is.
    """
    state = edit.state
    edit.require_unfinished()
    if state.settings.venue != "in_person":
        raise refusal("players_only")
    most, added = 1 if state.settings.format == "individual" else 2, []
    known = {same_names(state.names(each.people)) for each in state.entrants}
    _require_room(edit, len(entrants))
    for typed, chosen in zip_longest(entrants, roster[: len(entrants)], fillvalue=()):
        if len(typed) > most:
            raise refusal("name_count", field="names", most=most)
        names = list(map(typed_name, typed))
        if same_names(names) in known and not may_repeat:
            raise refusal("already_entered", name=" / ".join(names))
        people = list(map(edit.add_name, names, [*chosen, None, None]))
        entrant = _new_entrant(edit, people)
        entrant.checked_in = True
        added.append(entrant.id)
    edit.log("entrants_added", entrants=added)
    return added


def change_entrant(edit: Edit, entrant_id: str, body: EntrantChanges) -> None:
    entrant = _own(edit, entrant_id)
    if body.names is not None:
        _rename(edit, entrant, body.names)
    if body.roster is not None:
        _tie(edit, entrant, body.roster)
    if body.disqualified not in (None, entrant.disqualified):
        _disqualify(edit, entrant, not entrant.disqualified, body.reason)
    if (body.withdrawn, body.checked_in, body.seeking) == (None, None, None):
        return
    # A withdrawal can leave too few to go on, and the organiser must be able to undo that.
    if edit.state.ended_early or not (edit.by_staff and body.withdrawn is False):
        edit.require_unfinished()
    if body.withdrawn and not entrant.withdrawn:
        withdraw(edit, entrant, expelled=not _is_actors(edit, entrant))
    elif body.withdrawn is False and entrant.withdrawn:
        _bring_back(edit, entrant)
    if body.checked_in not in (None, entrant.checked_in):
        if body.checked_in and not (edit.by_staff or _check_in_is_open(edit)):
            raise refusal("check_in_not_open")
        entrant.checked_in = not entrant.checked_in
        if edit.by_staff:
            edit.log("checked_in" if body.checked_in else "checked_out", entrants=[entrant.id])
    if body.seeking is not None:
        entrant.seeking = body.seeking and entrant.alone and not entrant.substitute


def remove(edit: Edit, entrant_id: str) -> None:
    """A player takes only themself out. An entrant who has been in a round is withdrawn."""
    state, entrant = edit.state, _own(edit, entrant_id)
    edit.require_unfinished()
    if entrant.expelled and not edit.by_staff:
        raise refusal("withdrawn_by_organiser")
    if entrant.id in state.placed():
        if not entrant.withdrawn:
            withdraw(edit, entrant, expelled=not _is_actors(edit, entrant))
    elif edit.actor and _is_actors(edit, entrant):
        take_out(state, entrant, edit.actor)
    else:
        _discard(state, entrant)
        edit.log("entrant_removed", people=entrant.people)


def take_out(state: State, entrant: Entrant, player: PlayerId) -> None:
    """Of an entrant who has been in no round. A partner stays, and looks for another."""
    entrant.people = [n for n in entrant.people if state.people[n].player != player]
    entrant.alone = entrant.seeking = True
    if not entrant.people:
        _discard(state, entrant)


def withdraw(edit: Edit, entrant: Entrant, expelled: bool = False) -> None:
    entrant.left_in, entrant.expelled = edit.state.present_stage, expelled
    edit.log("withdrawn", entrants=[entrant.id])


def exclude(edit: Edit, player: PlayerId) -> None:
    """For one who has been banned or deleted. With real tiles, who has begun may play on."""
    state, entrant = edit.state, edit.state.entrant_of(player)
    if entrant is None or state.finished_at:
        return
    if entrant.id not in state.placed() and not entrant.expelled:
        take_out(state, entrant, player)
    elif state.settings.venue == "online" and not entrant.withdrawn:
        withdraw(edit, entrant)


def substitute(edit: Edit, entrant_id: str, body: Substitution) -> None:
    state, entrant = edit.state, edit.state.entrant(entrant_id)
    edit.require_unfinished()
    if (body.name is None) == (body.player is None):
        raise bad_value("name", "give either a name or a player")
    if body.place > (0 if state.settings.format == "individual" else len(entrant.people)):
        raise bad_value("place", "that entrant has nobody there")
    if entrant.substitute:
        raise refusal("not_a_substitute")
    if body.name is None:
        bench = state.entrant_of(PlayerId(body.player or ""))
        if not bench or bench is entrant or len(bench.people) > 1 or bench.id in state.placed():
            raise refusal("not_a_substitute")
        if bench.expelled:
            raise refusal("withdrawn_by_organiser")
        _discard(state, bench)
        (incoming,) = bench.people
    elif state.settings.venue == "in_person":
        incoming = edit.add_name(typed_name(body.name), body.roster)
    else:
        raise refusal("players_only")
    place = slice(body.place, body.place + 1)
    edit.log("substituted", entrants=[entrant.id], people=[*entrant.people[place], incoming])
    for table in state.tables():
        if (table.result or table.reported or table.report) and entrant.id in table.entrants:
            table.played_by = {entrant.id: entrant.people[:]} | (table.played_by or {})
    entrant.people[place] = [incoming]
    if entrant.alone and len(entrant.people) == 2:
        entrant.alone = entrant.seeking = False


def seed(edit: Edit, first: Sequence[str]) -> None:
    state = edit.state
    if state.rounds:
        raise refusal("already_started")
    place = {state.entrant(entrant).id: place for place, entrant in enumerate(first)}
    state.entrants.sort(key=lambda entrant: place.get(entrant.id, len(first)))
    state.settings = replace(state.settings, seeding="seeded")
    edit.log("seeded")


def seekers(state: State) -> dict[PlayerId, Entrant]:
    """The players who are ready to play and still seek a partner, in the order they entered."""
    ready = (each for each in state.entrants if each.seeking and each.ready)
    return {state.people[each.people[0]].player or PlayerId(each.id): each for each in ready}


def pair_up_seekers(state: State, blocked: BlockedPairs) -> None:
    """Makes pairs of them, but never of two with a block between them."""
    waiting: dict[PlayerId, Entrant] = {}
    for player, second in seekers(state).items():
        other = next((each for each in waiting if {each, player} not in blocked), None)
        if other is None:
            waiting[player] = second
            continue
        first = waiting.pop(other)
        first.people += second.people
        first.alone = first.seeking = False
        _discard(state, second)


def _add(edit: Edit, people: list[int], alone: bool, substitute: bool) -> Entrant:
    state = edit.state
    if not substitute:
        _require_room(edit, 0.5 if alone else 1)
    elif sum(each.substitute for each in state.entrants) >= MOST_SUBSTITUTES:
        raise refusal("full", most=MOST_SUBSTITUTES)
    entrant = _new_entrant(edit, people)
    entrant.alone, entrant.substitute = alone and not substitute, substitute
    return entrant


def _new_entrant(edit: Edit, people: list[int]) -> Entrant:
    if len(edit.state.entrants) >= MOST_EVER_ENTERED:
        raise refusal("full", most=MOST_EVER_ENTERED)
    entrant = Entrant(edit.token(), people, edit.random.getrandbits(48), edit.token())
    edit.state.entrants.append(entrant)
    return entrant


def _require_room(edit: Edit, wanted: float) -> None:
    if not takes_entries(Course(edit.state), edit.by_staff):
        raise refusal("entry_closed")
    if room_left(edit.state) < wanted:
        raise refusal("full", most=edit.state.settings.most_entrants)


def _offering(state: State, partner: str) -> Entrant:
    """The entrant with this partner code or, unless it keeps the place for somebody, this id."""
    for entrant in state.entrants:
        named = entrant.id == partner and (entrant.seeking or not entrant.alone)
        if (named or entrant.partner_code == partner) and not entrant.withdrawn:
            return entrant
    raise no_such_partner()


def _join(edit: Edit, entrant: Entrant, person: Person) -> Entrant:
    """Makes `person` the partner of an entrant who is alone, giving up an entry of their own."""
    state = edit.state
    own = state.entrant_of(person.player)
    if own is entrant:
        return entrant
    if not entrant.alone:
        raise refusal("pair_complete")
    if own and (own.expelled or not (own.alone or own.substitute)):
        raise refusal("already_entered", name=person.name, player=person.player)
    if own:
        _discard(state, own)
        entrant.checked_in |= own.checked_in
    _require_room(edit, 0.5)
    entrant.people.append(edit.add_player(person))
    entrant.alone = entrant.seeking = False
    return entrant


def _bring_back(edit: Edit, entrant: Entrant) -> None:
    state = edit.state
    if entrant.expelled and not edit.by_staff:
        raise refusal("withdrawn_by_organiser")
    if entrant.disqualified:
        raise refusal("disqualified")
    if state.settings.venue == "online" and not all(state.people[n].player for n in entrant.people):
        raise refusal("pair_incomplete")
    if entrant.id not in state.placed():
        _require_room(edit, 0.5 if entrant.alone else 1)
    elif room_left(state) < 1:
        raise refusal("full", most=state.settings.most_entrants)
    entrant.left_in, entrant.expelled = None, False
    edit.log("reinstated", entrants=[entrant.id])


def _disqualify(edit: Edit, entrant: Entrant, out: bool, reason: str) -> None:
    """Lifting it leaves the entrant withdrawn, unless it came after the end."""
    edit.require_staff()
    state, entrant.disqualified = edit.state, out
    edit.log("disqualified" if out else "requalified", entrants=[entrant.id], text=tidy(reason))
    if out and not entrant.withdrawn:
        entrant.left_in = MOST_STAGES if state.finished_at else state.present_stage
    elif not out and entrant.left_in == MOST_STAGES:
        entrant.left_in = None
    entrant.expelled = entrant.withdrawn


def _tie(edit: Edit, entrant: Entrant, roster: Sequence[str | None]) -> None:
    """Null leaves a person tied as they are."""
    edit.require_staff()
    if len(roster) != len(entrant.people):
        raise bad_value("roster", f"give {len(entrant.people)}, as that entrant has")
    for person, chosen in zip(entrant.people, roster, strict=True):
        edit.state.people[person].roster = chosen or edit.state.people[person].roster


def _rename(edit: Edit, entrant: Entrant, typed: Sequence[str]) -> None:
    edit.require_staff()
    if len(typed) != len(entrant.people):
        raise bad_value("names", f"give {len(entrant.people)}, as that entrant has")
    for person, name in zip(entrant.people, map(typed_name, typed), strict=True):
        member = edit.state.people[person]
        if name != member.name and (member.player or not member.name):
            raise bad_value("names", "only a name that was typed can be corrected")
        member.name = name
    edit.log("entrant_renamed", entrants=[entrant.id])


def _discard(state: State, entrant: Entrant) -> None:
    state.entrants.remove(entrant)
    state.penalties = [each for each in state.penalties if each.entrant != entrant.id]


def _is_actors(edit: Edit, entrant: Entrant) -> bool:
    return edit.actor is not None and edit.state.entrant_of(edit.actor) is entrant


def _own(edit: Edit, entrant_id: str) -> Entrant:
    entrant = edit.state.entrant(entrant_id)
    if not (edit.by_staff or _is_actors(edit, entrant)):
        raise refusal("not_your_entry")
    return entrant


def _check_in_is_open(edit: Edit) -> bool:
    return bool(edit.state.rounds) or edit.now >= (check_in_from(edit.state.settings) or 0)
