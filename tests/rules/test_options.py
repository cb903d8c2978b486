import ast
import re
from pathlib import Path

import pytest

import dobleseis
from dobleseis.engine.rules.errors import BadRules
from dobleseis.engine.rules.modes import MODES, parse_rules


@pytest.mark.parametrize(
    ("options", "reason", "option"),
    [
        ([], "unknown_mode", "mode"),
        ({"mode": ["duplas"]}, "unknown_mode", "mode"),
        ({"mode": "chess"}, "unknown_mode", "mode"),
        ({"mode": "dominicano", "dorme": True}, "unknown_option", "dorme"),
        ({"mode": "dominicano", "goal": None}, "bad_value", "goal"),
        *[({"mode": "duplas", "goal": n}, "bad_value", "goal") for n in (0, 1001, 6.5, "6", True)],
        ({"mode": "dominicano", "salida_bonus": 101}, "bad_value", "salida_bonus"),
        ({"mode": "duplas", "cruzada_points": 0}, "bad_value", "cruzada_points"),
        ({"mode": "duplas", "block_winner": "duel"}, "bad_value", "block_winner"),
        ({"mode": "duplas", "dorme": 1}, "bad_value", "dorme"),
        ({"mode": "compra", "max_pip": 7}, "bad_value", "max_pip"),
        ({"mode": "compra", "max_pip": 9, "seats": 7}, "bad_value", "seats"),
        ({"mode": "compra", "seats": 4}, "too_many_seats", "seats"),
        ({"mode": "cinco", "seats": 5}, "bad_value", "seats"),
    ],
)
def test_impossible_rules_are_refused_with_their_reason(options, reason, option):
    with pytest.raises(BadRules) as raised:
        parse_rules(options)
    assert (raised.value.reason, raised.value.option) == (reason, option)


def test_each_mode_has_its_own_goal():
    goals = {"dominicano": 200, "duplas": 6, "individual": 100, "compra": None, "cinco": 200}
    assert {mode: parse_rules({"mode": mode}).goal for mode in goals} == goals


def mode_tests(source):
    """The lines that ask which mode is played, by name or by class."""
    names = {*MODES, *(mode.__name__ for mode in MODES.values())}
    for node in ast.walk(ast.parse(source)):
        asks = isinstance(node, ast.Compare | ast.MatchValue | ast.MatchClass) or (
            isinstance(node, ast.Call) and getattr(node.func, "id", None) == "isinstance"
        )
        parts = list(ast.walk(node)) if asks else []
        # A tournament's format may be "individual" too.
        if any(isinstance(part, ast.Attribute) and part.attr == "format" for part in parts):
            continue
        if any(getattr(part, "id", getattr(part, "value", None)) in names for part in parts):
            yield node.lineno


@pytest.mark.parametrize(
    "source",
    [
        "rules.mode == 'duplas'",
        "mode in ('cinco', 'compra')",
        "isinstance(rules, Duplas)",
        "match mode:\n case 'dominicano': pass",
    ],
)
def test_the_search_for_mode_tests_finds_each_kind(source):
    assert list(mode_tests(source))


def test_only_the_rules_know_one_mode_from_another():
    package = Path(dobleseis.__file__).parent
    found = [
        f"{file.relative_to(package)}:{line}"
        for file in package.rglob("*.py")
        if package / "engine" / "rules" not in file.parents
        for line in mode_tests(file.read_text())
    ]
    assert found == []


def test_the_web_client_compares_no_mode_with_a_name():
    compares = re.compile(rf"""mode\s*[!=]==?\s*["'`]({"|".join(MODES)})\b""")
    client = Path(__file__).parents[2] / "client_web"
    assert [file.name for file in client.rglob("*.ts*") if compares.search(file.read_text())] == []
