"""A tournament's settings: the defaults, and what may be chosen."""

from dataclasses import fields, replace
from typing import Any

from dobleseis.engine.table.hosting import rules_from
from dobleseis.features.accounts.names import tidy
from dobleseis.features.accounts.restrictions import check_name_lock, renamed_since
from dobleseis.features.tournaments.bodies import TournamentSettings
from dobleseis.features.tournaments.model.edit import Edit
from dobleseis.features.tournaments.model.refusals import bad_value, refusal
from dobleseis.features.tournaments.requests import DAY_MS, MINUTE_MS, TournamentChanges

USUAL_ROUNDS = 5
USUAL_ADVANCE = 2
FURTHEST_START_MS = 366 * DAY_MS

_NAMES = [field.name for field in fields(TournamentSettings)]
_FIXED_ONCE_PAIRED = {
    *("format", "venue", "rules", "seeding", "groups", "advance", "best_of", "third_place")
}
_DEFAULT_FOLLOWS = {"seeding": "format", "advance": "groups", "automatic": "venue"}


def new_settings(
    body: TournamentChanges, now: int, copy_of: TournamentSettings | None = None
) -> TournamentSettings:
    if copy_of:
        return _changed(replace(copy_of, starts_at=None), body, now)
    _check_start(body.starts_at, now)
    return _settled({name: getattr(body, name) for name in _NAMES})


def change_settings(edit: Edit, body: TournamentChanges) -> None:
    state, old = edit.state, edit.state.settings
    new = _changed(old, body, edit.now)
    changed = [name for name in _NAMES if getattr(old, name) != getattr(new, name)]
    if "name" in changed:
        check_name_lock(state.name_locked_until, edit.now)
    if state.rounds and (fixed := sorted(_FIXED_ONCE_PAIRED.intersection(changed))):
        raise refusal("already_started", field=fixed[0])
    if state.entrants and (old.format == "individual") != (new.format == "individual"):
        raise bad_value("format", "pairs and single players do not mix; remove the entrants first")
    typed = any(not state.people[n].player for each in state.entrants for n in each.people)
    if typed and "venue" in changed and new.venue == "online":
        raise refusal("players_only", field="venue")
    if changed:
        state.settings = new
        edit.log("settings_changed", fields=changed)
    if "rounds" in changed:
        edit.drop_provisional_round()
    if check_in_from(old) is not None and check_in_from(new) is None:
        for entrant in state.entrants:
            entrant.checked_in = True


def impose_name(edit: Edit, old: str, new: str, locked_until: int | None) -> None:
    """For a moderator. Refused if the tournament is no longer called `old`."""
    if edit.state.settings.name != old:
        raise renamed_since()
    edit.state.settings = replace(edit.state.settings, name=new)
    edit.state.name_locked_until = locked_until


def check_in_from(settings: TournamentSettings) -> int | None:
    if settings.starts_at is None or not settings.check_in_ms:
        return None
    return settings.starts_at - settings.check_in_ms


def lines_of(text: str) -> str:
    """Free text without empty lines, or anything that is invisible or reorders it."""
    return "\n".join(filter(None, map(tidy, text.splitlines())))


def _changed(old: TournamentSettings, body: TournamentChanges, now: int) -> TournamentSettings:
    before = {name: getattr(old, name) for name in _NAMES}
    given = {name: getattr(body, name) for name in _NAMES if name in body.model_fields_set}
    if given.get("starts_at") != old.starts_at:
        _check_start(given.get("starts_at"), now)
    unsettled = {
        name: None
        for name, leader in _DEFAULT_FOLLOWS.items()
        if given.get(leader, before[leader]) != before[leader]
    }
    return _settled(before | unsettled | given)


def _check_start(starts_at: int | None, now: int) -> None:
    # A form gives whole minutes, so "now" can be most of a minute ago.
    if starts_at is not None and starts_at < now - MINUTE_MS:
        raise refusal("start_in_the_past", field="starts_at")
    if starts_at is not None and starts_at > now + FURTHEST_START_MS:
        raise bad_value("starts_at", "it may be a year ahead at most")


def _settled(chosen: dict[str, Any]) -> TournamentSettings:
    """With every null default filled in, and the options of other formats switched off."""
    rules, format_ = rules_from(chosen["rules"]), chosen["format"]
    if rules.pairs_scoring() is None:
        raise refusal("not_a_pairs_game", field="rules")
    if not (name := tidy(chosen["name"])):
        raise bad_value("name", "a tournament needs a name")

    def given_or(option: str, default: object) -> Any:
        return default if chosen[option] is None else chosen[option]

    round_robin = format_ == "round_robin"
    groups = chosen["groups"] if round_robin else 1
    advance = given_or("advance", USUAL_ADVANCE if groups > 1 else 0) if round_robin else 0
    if groups * advance == 1:
        raise bad_value("advance", "a knock-out needs at least two pairs")
    has_bracket = format_ == "knockout" or advance > 0
    settled = {
        "name": name,
        "description": lines_of(chosen["description"]),
        "rules": rules,
        "rounds": given_or("rounds", USUAL_ROUNDS),
        "seeding": given_or("seeding", "seeded" if format_ == "knockout" else "drawn"),
        "automatic": given_or("automatic", chosen["venue"] == "online"),
        "groups": groups,
        "advance": advance,
        "best_of": chosen["best_of"] if has_bracket else 1,
        "third_place": chosen["third_place"] and has_bracket,
        "head_to_head_first": chosen["head_to_head_first"] and round_robin,
        "lisa_counts_two": chosen["lisa_counts_two"] and rules.traits.has_lisa,
    }
    return TournamentSettings(**(chosen | settled))
