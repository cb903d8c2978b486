"""Puts the names that a change brings into a tournament through the name filter."""

from dobleseis.features.accounts.screening.service import NameFilter
from dobleseis.features.tournaments.model.edit import Edit
from dobleseis.features.tournaments.model.state import State
from dobleseis.features.tournaments.repository import Decision


def screened(decide: Decision, names: NameFilter) -> Decision:
    """`decide`, refused if it adds a name with a fault. Those already there may stay."""

    async def decide_and_check(edit: Edit) -> None:
        state = edit.state
        title, typed = state.settings.name, set(_typed_names(state))
        if deciding := decide(edit):
            await deciding
        if state.settings.name != title:
            await names.check(state.settings.name, "title", by=edit.actor)
        if added := [name for name in _typed_names(state) if name not in typed]:
            await names.check_labels(added)

    return decide_and_check


def _typed_names(state: State) -> list[str]:
    return [member.name for member in state.people if member.name and not member.player]
