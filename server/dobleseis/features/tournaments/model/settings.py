"""A tournament's settings: the defaults, and what may be chosen."""

from dataclasses import fields, replace
from typing import Any

from dobleseis.engine.table.hosting import rules_from
from dobleseis.features.accounts.names import tidy
from dobleseis.features.accounts.restrictions import check_name_lock, renamed_since
from dobleseis.features.tournaments.bodies import StageTerms, TournamentSettings
from dobleseis.features.tournaments.model import plans, rounds, stage_terms
from dobleseis.features.tournaments.model.course import Course
from dobleseis.features.tournaments.model.edit import Edit
from dobleseis.features.tournaments.model.refusals import bad_value, refusal
from dobleseis.features.tournaments.model.stage import is_bracket
from dobleseis.features.tournaments.model.state import State
from dobleseis.features.tournaments.requests import DAY_MS, MINUTE_MS, TournamentChanges

FURTHEST_START_MS = 366 * DAY_MS

_NAMES = [field.name for field in fields(TournamentSettings)]
_FIXED_ONCE_PAIRED = ("venue", "rules", "seeding", "by_date")
_DEFAULT_FOLLOWS = {"seeding": "format", "automatic": "venue"}


def new_settings(
    body: TournamentChanges, now: int, copy_of: TournamentSettings | None = None
) -> TournamentSettings:
    if copy_of:
        return _changed(replace(copy_of, starts_at=None), body, now)
    _check_start(body.starts_at, now)
    chosen = {name: getattr(body, name) for name in _NAMES}
    return _settled(chosen | {"stages": [StageTerms(format="swiss")]}, body)


def change_settings(edit: Edit, body: TournamentChanges) -> None:
    state, old = edit.state, edit.state.settings
    new = _changed(old, body, edit.now)
    changed = [name for name in _NAMES if getattr(old, name) != getattr(new, name)]
    if set(changed).intersection(stage_terms.SHORT_FIELDS) and body.stages is None:
        changed.remove("stages")
    if "name" in changed:
        check_name_lock(state.name_locked_until, edit.now)
    if state.rounds and (fixed := _first_fixed(state, new, changed)):
        raise refusal("already_started", field=fixed)
    if state.entrants and (old.format == "individual") != (new.format == "individual"):
        raise bad_value("format", "pairs and single players do not mix; remove the entrants first")
    typed = any(not state.people[n].player for each in state.entrants for n in each.people)
    if typed and "venue" in changed and new.venue == "online":
        raise refusal("players_only", field="venue")
    if changed:
        state.settings = new
        edit.log("settings_changed", fields=changed)
    if new.stages != old.stages and state.rounds:
        state.draws = {n: draw for n, draw in state.draws.items() if n <= state.present_stage}
        rounds.leave_no_later_than_now(state)
        if plans.most_matches(Course(state)) > plans.MOST_MATCHES:
            raise refusal("too_many_matches", most=plans.MOST_MATCHES)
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


def _first_fixed(state: State, new: TournamentSettings, changed: list[str]) -> str | None:
    """A field that has changed, though the rounds that have been paired rest on it."""
    old, last = state.settings, state.rounds[-1].stage

    def lasting(stages: tuple[StageTerms, ...]) -> list[StageTerms]:
        *over, latest = stages[: last + 1]
        advance = latest.advance if is_bracket(latest) else 0
        return [*over, replace(latest, rounds=0, advance=advance, time_limit_ms=0)]

    fixed = [*_FIXED_ONCE_PAIRED]
    if lasting(old.stages) != lasting(new.stages):
        fixed += [*stage_terms.SHORT_FIELDS, "stages"]
    return next((name for name in changed if name in fixed), None)


def _changed(old: TournamentSettings, body: TournamentChanges, now: int) -> TournamentSettings:
    before = {name: getattr(old, name) for name in _NAMES}
    given = {name: getattr(body, name) for name in _NAMES if name in body.model_fields_set}
    if given.get("starts_at") != old.starts_at:
        _check_start(given.get("starts_at"), now)
    stages = old.stages
    if rules_from(given.get("rules", old.rules)).goal != old.rules.goal:
        stages = tuple(replace(stage, goal=None) for stage in stages)
    chosen = before | given | {"stages": stages}
    new = _settled(chosen, body)
    unsettled = {
        name: None
        for name, leader in _DEFAULT_FOLLOWS.items()
        if getattr(new, leader) != before[leader] and name not in given
    }
    return _settled(chosen | unsettled, body) if unsettled else new


def _check_start(starts_at: int | None, now: int) -> None:
    # A form gives whole minutes, so "now" can be most of a minute ago.
    if starts_at is not None and starts_at < now - MINUTE_MS:
        raise refusal("start_in_the_past", field="starts_at")
    if starts_at is not None and starts_at > now + FURTHEST_START_MS:
        raise bad_value("starts_at", "it may be a year ahead at most")


def _settled(chosen: dict[str, Any], body: TournamentChanges) -> TournamentSettings:
    """With every null default filled in, and the options of other formats switched off.

    `chosen` has the stages as they were, and `body` says how they change.
    """
    rules, given = rules_from(chosen["rules"]), body.model_fields_set
    if not rules.is_pairs_to_a_goal:
        raise refusal("not_a_pairs_game", field="rules")
    assert rules.goal
    if not (name := tidy(chosen["name"])):
        raise bad_value("name", "a tournament needs a name")
    if body.template:
        template = stage_terms.template(body.template, rules.goal, rules.highest_goal)
        chosen = chosen | {n: v for n, v in template.items() if n == "stages" or n not in given}
    if body.stages:
        stages = [StageTerms(**stage.model_dump()) for stage in body.stages]
    else:
        short = {name: getattr(body, name) for name in stage_terms.SHORT_FIELDS if name in given}
        stages = stage_terms.adjusted(chosen["stages"], short)
    terms = stage_terms.checked(stages, chosen["by_date"], "stages" if body.stages else "advance")
    if any((stage.goal or 0) > rules.highest_goal for stage in terms):
        raise bad_value("stages", f"this game is played to {rules.highest_goal} at most")
    walkover = chosen["walkover_score"] and tuple(chosen["walkover_score"])
    if walkover and walkover[0] < walkover[1]:
        raise bad_value("walkover_score", "the winners' points come first")

    def given_or(option: str, default: object) -> Any:
        return default if chosen[option] is None else chosen[option]

    round_robin = any(stage.format == "round_robin" for stage in terms)
    settled = {
        "name": name,
        "description": lines_of(chosen["description"]),
        "rules": rules,
        "stages": terms,
        "seeding": given_or("seeding", "seeded" if is_bracket(terms[0]) else "drawn"),
        "automatic": given_or("automatic", chosen["venue"] == "online"),
        "head_to_head_first": chosen["head_to_head_first"] and round_robin,
        "lisa_counts_two": chosen["lisa_counts_two"] and rules.traits.has_lisa,
        "tie_breaks": tuple(chosen["tie_breaks"]),
        "walkover_score": walkover,
        "round_every_ms": chosen["round_every_ms"] if chosen["by_date"] else None,
    }
    return TournamentSettings(**(chosen | settled | stage_terms.short_fields(terms)))
