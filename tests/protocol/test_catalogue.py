import pytest

from dobleseis.engine.rules.errors import BadRules
from dobleseis.engine.rules.modes import MODES, parse_rules
from dobleseis.features.analysis.catalogue import OptionCase, catalogue

CATALOGUE = catalogue()
OPTIONS = {(mode.mode, each.name): each for mode in CATALOGUE.modes for each in mode.options}


def test_every_mode_is_listed_with_every_option_at_its_default():
    assert [mode.mode for mode in CATALOGUE.modes] == list(MODES)
    for mode in CATALOGUE.modes:
        defaults = {"mode": mode.mode} | {each.name: each.default for each in mode.options}
        assert defaults == dict(parse_rules({"mode": mode.mode}))


@pytest.mark.parametrize(("mode", "name"), OPTIONS)
def test_an_option_takes_the_values_listed_and_no_others(mode, name):
    option = OPTIONS[mode, name]
    allowed, refused = {
        "choice": lambda: (option.choices, ["other"]),
        "switch": lambda: ([True, False], ["true"]),
        "number": lambda: ([option.least, option.most], [option.least - 1, option.most + 1]),
    }[option.kind]()
    roomiest = {"max_pip": 9, "bruk": False}
    base = {"mode": mode} | {key: its for key, its in roomiest.items() if (mode, key) in OPTIONS}
    for value in [*allowed, *[None] * option.nullable]:
        assert getattr(parse_rules(base | {name: value}), name) == value
    for value in [*refused, *[None] * (not option.nullable)]:
        with pytest.raises(BadRules):
            parse_rules(base | {name: value})


def test_options_that_depend_on_another_say_how():
    expected = {
        ("duplas", "goal"): (OptionCase(option="scoring", value="pips", default=100, most=1000),),
        ("compra", "seats"): (
            OptionCase(option="max_pip", value=6, default=2, most=3),
            OptionCase(option="hand_size", value=7, default=2, most=3),
            OptionCase(option="hand_size", value=5, default=2, most=4),
        ),
    }
    assert {key: OPTIONS[key].cases for key in expected} == expected
    assert OPTIONS["dominicano", "goal"].cases == ()


def test_no_two_presets_are_the_same_and_every_mode_has_its_plain_one():
    presets = [preset.rules for preset in CATALOGUE.presets]
    assert len(set(presets)) == len(presets)
    assert {parse_rules({"mode": mode}) for mode in MODES} <= set(presets)
