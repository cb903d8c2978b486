"""The modes: one file each, and one row here."""

from collections.abc import Mapping
from functools import lru_cache
from typing import Annotated, Any, TypeAlias

from pydantic import PlainSerializer, PlainValidator, ValidationError, WithJsonSchema

from dobleseis.engine.rules.errors import BadRules
from dobleseis.engine.rules.mode import Rules
from dobleseis.engine.rules.modes.cinco import Cinco
from dobleseis.engine.rules.modes.compra import Compra
from dobleseis.engine.rules.modes.cubano import Cubano
from dobleseis.engine.rules.modes.dominicano import Dominicano
from dobleseis.engine.rules.modes.duplas import Duplas
from dobleseis.engine.rules.modes.individual import Individual
from dobleseis.engine.rules.modes.quinientos import Quinientos
from dobleseis.engine.rules.modes.six_love import SixLove
from dobleseis.engine.rules.pairs import Pairs

MODES: Mapping[str, type[Rules]] = {
    "dominicano": Dominicano,
    "duplas": Duplas,
    "cubano": Cubano,
    "quinientos": Quinientos,
    "six_love": SixLove,
    "individual": Individual,
    "compra": Compra,
    "cinco": Cinco,
}

PAIRS_MODES = tuple(name for name, mode in MODES.items() if issubclass(mode, Pairs))


def parse_rules(options: object) -> Rules:
    """Rules from `mode` plus any of its options; raises `BadRules`."""
    if isinstance(options, Rules):
        return options
    given = options if isinstance(options, dict) else {}
    name = given.get("mode")
    if not isinstance(name, str) or name not in MODES:
        raise BadRules(f"mode must be one of {', '.join(MODES)}", "unknown_mode", "mode")
    # Before validating, which would build an error for every unknown option, however many.
    for key in given:
        if key not in MODES[name].model_fields:
            unknown = str(key)[:40]
            raise BadRules(f"{name} has no option {unknown!r}", "unknown_option", unknown)
    try:
        return MODES[name].model_validate(given)
    except ValidationError as invalid:
        error = invalid.errors()[0]
        cause = error.get("ctx", {}).get("error")
        if isinstance(cause, BadRules):
            raise cause from None
        option = str(error["loc"][0]) if error["loc"] else None
        raise BadRules(f"{option}: {error['msg']}", "bad_value", option) from None


@lru_cache(maxsize=256)
def every_option(rules: Rules) -> dict[str, Any]:
    """Shared between callers, so not to be changed."""
    return rules.model_dump()


AnyRules: TypeAlias = Annotated[
    Rules,
    PlainValidator(parse_rules),
    PlainSerializer(every_option),
    WithJsonSchema({"title": "Rules", "type": "object"}),
]
"""For a model's field: any mode's rules, written out with every option filled in."""
