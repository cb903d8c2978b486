import json
import logging

import pytest
from aiohttp.http_exceptions import InvalidHeader
from pydantic import TypeAdapter

from dobleseis.cli.logs import JsonLines, TextLines

SECRET = "s3cr3t-" + "value"
FORGERY = "Ana\n2030-01-01T00:00:00.000Z error   dobleseis: forged\r\x1b[2J\u2028\u202e\x85"

both_formats = pytest.mark.parametrize("formatter", [TextLines(), JsonLines()])


def record(message, error=None, **fields):
    trace = (type(error), error, error.__traceback__) if error else None
    return logging.getLogger().makeRecord(
        "dobleseis.test", logging.INFO, "", 0, "%s", (message,), trace, extra=fields
    )


def raised(action):
    with pytest.raises(Exception) as caught:  # noqa: PT011
        action()
    return caught.value


def test_json_lines_hold_the_fields_and_the_exception():
    entry = json.loads(JsonLines().format(record("seated", raised(lambda: 1 / 0), seat=2)))
    assert (entry["level"], entry["message"], entry["seat"]) == ("info", "seated", 2)
    assert entry["exception"].endswith("ZeroDivisionError: division by zero")


@both_formats
def test_users_text_cannot_start_a_line_or_steer_a_terminal(formatter):
    first, *rest = formatter.format(record(FORGERY, ValueError(FORGERY), who=FORGERY)).split("\n")
    assert all(line.isprintable() for line in [first, *rest])
    assert all(line.startswith("    ") for line in rest)
    assert "Ana" in first


@both_formats
@pytest.mark.parametrize(
    "text",
    [
        f"redis://:{SECRET}@box:6379",
        f"redis+sentinel://box/main?sentinel_password={SECRET}",
        f"Authorization: Bearer {SECRET}",
        json.dumps({"type": "hello", "token": SECRET}),
        json.dumps({"password": f'with "quotes" and {SECRET}'}),
        f"Hello(name=None, token='{SECRET}')",
    ],
)
def test_secrets_are_hidden_wherever_they_are_put(formatter, text):
    line = formatter.format(record(text, RuntimeError(text), detail=text, token=SECRET))
    assert SECRET not in line
    assert line.count("[hidden]") == 4


@both_formats
def test_errors_that_quote_their_input_are_named_but_not_quoted(formatter):
    invalid = raised(lambda: TypeAdapter(int).validate_python(SECRET))
    outer = ExceptionGroup("several", [InvalidHeader(SECRET)])
    outer.__cause__ = invalid
    assert SECRET in str(invalid)
    line = formatter.format(record("failed", outer))
    assert SECRET not in line
    assert "ValidationError" in line
    assert "InvalidHeader" in line
