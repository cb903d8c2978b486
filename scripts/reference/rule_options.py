"""Each game's options, and the presets."""

import json
from collections.abc import Iterator

from dobleseis.engine.rules.mode import Rules
from dobleseis.engine.rules.modes import MODES, parse_rules
from dobleseis.engine.rules.presets import PRESETS
from dobleseis.features.analysis.catalogue import OptionInfo, catalogue
from reference.markdown import attribute_docstrings, codes, table


def rule_options_page() -> Iterator[str]:
    yield "# Rule options\n"
    yield (
        "[The rules](../playing/rules.md) describe each game at its defaults. A program writes "
        'rules as a mode and the options that differ, as in `{"mode": "duplas", "dorme": true}`. '
        "An unknown option or an impossible combination is refused with its reason. The server "
        "always writes out every option. `GET /api/rules` gives this page as JSON.\n"
    )
    for game in catalogue().modes:
        explained = attribute_docstrings(MODES[game.mode])
        rows = [
            (
                f"`{each.name}`",
                f"`{written(each.default)}`",
                values(each),
                explained.get(each.name, ""),
            )
            for each in game.options
        ]
        yield f"## `{game.mode}`\n"
        yield table(("option", "default", "values", "effect"), rows)
    yield "## Presets\n"
    yield "The host's form starts from one of these.\n"
    presets = [(f"`{name}`", f"`{rules.mode}`", changes(rules)) for name, rules in PRESETS.items()]
    yield table(("preset", "mode", "options that differ"), presets)


def values(option: OptionInfo) -> str:
    if option.kind == "number":
        return f"{option.least} to {option.most}{', or `null`' * option.nullable}"
    return codes(option.choices or ("false", "true"))


def changes(rules: Rules) -> str:
    usual = parse_rules({"mode": rules.mode}).model_dump()
    chosen = rules.model_dump().items()
    return codes(f"{name}: {written(value)}" for name, value in chosen if value != usual[name])


def written(value: object) -> str:
    return json.dumps(value).strip('"')
