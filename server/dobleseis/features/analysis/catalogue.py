"""`GET /api/rules`: all that a host's form needs, read off the mode classes."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any, Literal, TypeAlias

from dobleseis.engine.rules.errors import BadRules
from dobleseis.engine.rules.mode import Rules, Traits
from dobleseis.engine.rules.modes import MODES, AnyRules, parse_rules
from dobleseis.engine.rules.presets import COUNTRIES, PRESETS
from dobleseis.engine.rules.scoring import PairsScoring
from dobleseis.engine.rules.tiles import Tile
from dobleseis.settings import DEFAULT_QUEUE_GAMES

OptionKind: TypeAlias = Literal["number", "switch", "choice"]


@dataclass(frozen=True, slots=True, kw_only=True)
class OptionCase:
    """While `option` is `value`, a number has this default and this upper limit instead."""

    option: str
    value: str | int | bool
    default: int | None
    most: int


@dataclass(frozen=True, slots=True, kw_only=True)
class OptionInfo:
    name: str
    kind: OptionKind
    default: str | int | bool | None
    choices: tuple[str | int, ...] = ()
    least: int | None = None
    most: int | None = None
    nullable: bool = False
    cases: tuple[OptionCase, ...] = ()


@dataclass(frozen=True, slots=True, kw_only=True)
class ModeInfo:
    mode: str
    queued: bool
    """Whether this site's queues offer it."""
    has_puzzles: bool
    emblem: Tile
    traits: Traits
    """At its defaults."""
    scoring: PairsScoring | None
    """Of a pairs game, at its defaults. An option sets the term that has its name."""
    options: tuple[OptionInfo, ...]


@dataclass(frozen=True, slots=True, kw_only=True)
class Preset:
    name: str
    rules: AnyRules
    traits: Traits
    countries: tuple[str, ...]
    """Where it is the usual game, as ISO 3166 codes."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Catalogue:
    modes: tuple[ModeInfo, ...]
    presets: tuple[Preset, ...]


def catalogue(queue_games: tuple[str, ...] = DEFAULT_QUEUE_GAMES) -> Catalogue:
    return Catalogue(
        modes=tuple(_mode(name, mode, name in queue_games) for name, mode in MODES.items()),
        presets=tuple(_preset(name, rules) for name, rules in PRESETS.items()),
    )


def _preset(name: str, rules: Rules) -> Preset:
    countries = tuple(country for country, usual in COUNTRIES.items() if usual == name)
    return Preset(name=name, rules=rules, traits=rules.traits, countries=countries)


def _mode(name: str, mode: type[Rules], queued: bool) -> ModeInfo:
    schemas = mode.model_json_schema()["properties"]
    usual = parse_rules({"mode": name})
    return ModeInfo(
        mode=name,
        queued=queued,
        has_puzzles=usual.has_puzzles,
        emblem=mode.emblem,
        traits=usual.traits,
        scoring=usual.pairs_scoring(),
        options=tuple(_option(name, option, schemas) for option in schemas if option != "mode"),
    )


def _option(mode: str, name: str, schemas: Mapping[str, Any]) -> OptionInfo:
    default = schemas[name]["default"]
    schema, *null = schemas[name].get("anyOf", [schemas[name]])
    if "enum" in schema:
        return OptionInfo(name=name, kind="choice", default=default, choices=tuple(schema["enum"]))
    if schema["type"] == "boolean":
        return OptionInfo(name=name, kind="switch", default=default)
    least, most = schema["minimum"], schema["maximum"]
    cases = _cases(mode, name, range(least, most + 1), schemas)
    return OptionInfo(
        name=name,
        kind="number",
        default=default,
        least=least,
        most=most,
        nullable=bool(null),
        cases=tuple(case for case in cases if (case.default, case.most) != (default, most)),
    )


def _cases(mode: str, name: str, span: range, schemas: Mapping[str, Any]) -> Iterator[OptionCase]:
    """Found by asking the mode, so that its validators stay the only statement of them."""
    for option, schema in schemas.items():
        values = (True, False) if schema.get("type") == "boolean" else schema.get("enum", ())
        cases = [_case(mode, name, span, option, value) for value in values]
        if len({(case.default, case.most) for case in cases}) > 1:
            yield from cases


def _case(mode: str, name: str, span: range, option: str, value: str | int) -> OptionCase:
    chosen = {"mode": mode, option: value}
    most = next(number for number in reversed(span) if _playable(chosen | {name: number}))
    default = getattr(parse_rules(chosen), name)
    return OptionCase(option=option, value=value, default=default, most=most)


def _playable(options: object) -> bool:
    try:
        parse_rules(options)
    except BadRules:
        return False
    return True
