"""Logs on standard error, as text or as JSON. A record's `extra` becomes fields."""

import json
import logging
import re
import traceback
from datetime import UTC, datetime

HIDDEN = "[hidden]"

_STANDARD = {*vars(logging.makeLogRecord({})), "message", "asctime", "taskName"}
_SECRET_FIELD = re.compile(r"token|password|secret|authorization", re.IGNORECASE)
_SECRETS = re.compile(
    r"""(?P<label>://(?=\S*@))\S*(?=@)
    | (?P<bearer>bearer\s+)\S+
    | (?P<field>(?:token|password)\\?["']?\s*[=:]\s*)(?:b?"(?:\\.|[^"])*"|b?'(?:\\.|[^'])*'|\S+)""",
    re.IGNORECASE | re.VERBOSE,
)
# Their errors quote what they were given, which may be a token or a password.
_QUOTING_MODULES = ("pydantic", "aiohttp.http_exceptions")


def configure(log_format: str, level: str) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(JsonLines() if log_format == "json" else TextLines())
    # Libraries' debugging output holds frames and commands, so it stays off at every level.
    logging.basicConfig(level=logging.WARNING, handlers=[handler], force=True)
    logging.getLogger("dobleseis").setLevel(level.upper())
    logging.captureWarnings(True)


def one_line(text: str) -> str:
    """With line breaks, terminal escapes and direction marks spelt out."""
    return "".join(c if c.isprintable() else c.encode("unicode_escape").decode() for c in text)


class JsonLines(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        entry = _head(record)
        entry |= {name: value for name, value in _fields(record).items() if name not in entry}
        if trace := _trace(record):
            entry["exception"] = "\n".join(trace)
        return json.dumps(entry)


class TextLines(logging.Formatter):
    """Only a traceback takes more lines, and those are indented."""

    def format(self, record: logging.LogRecord) -> str:
        line = "{time} {level:7} {logger}: {message}".format_map(_head(record))
        for name, value in _fields(record).items():
            line += f" {name}={json.dumps(value, ensure_ascii=False)}"
        return "\n    ".join(map(one_line, [line, *_trace(record)]))


def _scrub(text: str) -> str:
    return _SECRETS.sub(lambda found: found[found.lastgroup or 0] + HIDDEN, text)


def _head(record: logging.LogRecord) -> dict[str, object]:
    time = datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds")
    return {
        "time": time.replace("+00:00", "Z"),
        "level": record.levelname.lower(),
        "logger": record.name,
        "message": _scrub(record.getMessage()),
    }


def _fields(record: logging.LogRecord) -> dict[str, object]:
    fields: dict[str, object] = {}
    for name, value in vars(record).items():
        if name in _STANDARD:
            continue
        if _SECRET_FIELD.search(name):
            value = HIDDEN
        fields[name] = value if isinstance(value, int | float | None) else _scrub(str(value))
    return fields


def _trace(record: logging.LogRecord) -> list[str]:
    error = record.exc_info[1] if record.exc_info else None
    return _describe(error, set()) if error else []


def _describe(error: BaseException, seen: set[int]) -> list[str]:
    if id(error) in seen:
        return []
    seen.add(id(error))
    cause = error.__cause__ or (None if error.__suppress_context__ else error.__context__)
    lines = [*_describe(cause, seen), "which led to:"] if cause else []
    lines += "".join(traceback.format_tb(error.__traceback__)).splitlines()
    kind = type(error)
    quotes_input = kind.__module__.startswith(_QUOTING_MODULES)
    lines.append(f"{kind.__name__}: {HIDDEN if quotes_input else _scrub(str(error))}")
    if isinstance(error, BaseExceptionGroup):
        lines += [f"  {line}" for part in error.exceptions for line in _describe(part, seen)]
    return lines
