"""A tournament's stages as they are chosen: in full, by a template, or by the short fields."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import pairwise
from typing import Any

from dobleseis.features.tournaments.bodies import StageTerms, TournamentTemplate
from dobleseis.features.tournaments.model.refusals import bad_value
from dobleseis.features.tournaments.model.round_robin import LARGEST_GROUP
from dobleseis.features.tournaments.model.stage import by_standing, is_bracket, table_size
from dobleseis.features.tournaments.requests import DAY_MS

SHORT_FIELDS = ("format", "rounds", "groups", "advance", "best_of", "third_place")
USUAL_ROUNDS = 5
USUAL_ADVANCE = 2
HIGHEST_GOAL = 1000

_KNOCKOUT = StageTerms(format="knockout")


def template(name: TournamentTemplate, goal: int, highest: int = HIGHEST_GOAL) -> dict[str, Any]:
    """The settings that it stands for, in a game to `goal` that can go to `highest`."""
    groups = StageTerms(format="round_robin", groups=4, advance=2)
    long_final = replace(_KNOCKOUT, goal=min(goal * 3 // 2, highest), time_limit_ms=0)
    stages: dict[TournamentTemplate, list[StageTerms]] = {
        "swiss_and_final": [StageTerms(format="swiss", advance=2), long_final],
        "groups_and_knockout": [groups, _KNOCKOUT],
        "groups_best_of_three": [replace(groups, best_of=3), replace(_KNOCKOUT, best_of=3)],
        "double_elimination": [StageTerms(format="double_elimination", second_final=True)],
        "league": [StageTerms(format="round_robin", legs=2, time_limit_ms=0)],
        "cup_by_date": [replace(_KNOCKOUT, time_limit_ms=0)],
    }
    by_date = name in ("league", "cup_by_date")
    every_ms = 7 * DAY_MS if by_date else None
    return {"stages": tuple(stages[name]), "by_date": by_date, "round_every_ms": every_ms}


def short_fields(stages: Sequence[StageTerms]) -> dict[str, Any]:
    first, last = stages[0], stages[-1] if is_bracket(stages[-1]) else _KNOCKOUT
    return {name: getattr(first, name) for name in ("format", "rounds", "groups", "advance")} | {
        "best_of": last.best_of,
        "third_place": last.third_place,
    }


def adjusted(stages: Sequence[StageTerms], given: Mapping[str, Any]) -> list[StageTerms]:
    """With the short fields that are `given`. Another `format` starts again from one stage."""
    old = short_fields(stages)
    new = {**old, **given}
    if new["format"] != old["format"]:
        stages = [StageTerms(format=new["format"])]
    if "advance" not in given and (new["format"], new["groups"]) != (old["format"], old["groups"]):
        new["advance"] = old["advance"] or None if len(stages) > 1 and new["groups"] > 1 else None
    first, *later = stages
    groups = new["groups"] if first.format == "round_robin" else 1
    advance = new["advance"]
    if advance is None:
        advance = USUAL_ADVANCE if groups > 1 else 0
    if not advance:
        later = []
    elif first.format == "round_robin" and not later:
        later = [_KNOCKOUT]
    rounds = new["rounds"] or USUAL_ROUNDS
    stages = [replace(first, rounds=rounds, groups=groups, advance=advance), *later]
    if is_bracket(stages[-1]):
        stages[-1] = replace(stages[-1], best_of=new["best_of"], third_place=new["third_place"])
    return stages


def checked(stages: Sequence[StageTerms], by_date: bool, field: str) -> tuple[StageTerms, ...]:
    """With the options that a format has no use for switched off. `field` is blamed for a fault."""
    settled = [_settled(each, last=n == len(stages)) for n, each in enumerate(stages, 1)]
    if by_date and any(map(by_standing, settled)):
        raise bad_value("by_date", "only round robins and brackets can be played by date")
    if len({table_size(each) for each in settled}) > 1:
        raise bad_value(field, "pairs and single players do not mix")
    for stage, following in pairwise(settled):
        going_on, least = stage.groups * stage.advance, following.groups * table_size(following)
        if stage.format == "double_elimination":
            raise bad_value(field, "a double elimination is the last stage")
        if stage.format == "knockout" and stage.advance.bit_count() != 1:
            raise bad_value(field, "from a knock-out 2, 4, 8 or more such go on")
        if going_on < (least := max(least, following.groups * following.advance)):
            raise bad_value(field, f"the next stage needs at least {least} to go on")
        if following.format == "round_robin" and going_on > following.groups * LARGEST_GROUP:
            raise bad_value(field, f"a group may have {LARGEST_GROUP} pairs at most")
    return tuple(settled)


def _settled(stage: StageTerms, last: bool) -> StageTerms:
    round_robin = stage.format == "round_robin"
    return replace(
        stage,
        groups=stage.groups if round_robin else 1,
        legs=stage.legs if round_robin else 1,
        advance=0 if last else stage.advance,
        third_place=stage.third_place and stage.format == "knockout" and last,
        second_final=stage.second_final and stage.format == "double_elimination",
    )
