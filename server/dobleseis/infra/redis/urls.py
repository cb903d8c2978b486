"""Redis URLs.

redis[s]://[USER:PASSWORD@]HOST[:PORT][/DB]
unix://[USER:PASSWORD@]/PATH[?db=DB]
redis[s]+sentinel://[USER:PASSWORD@]HOST[:PORT],HOST[:PORT].../NAME[/DB]
"""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Any
from urllib.parse import parse_qsl, unquote, urlsplit

from dobleseis.infra.setup_error import SetupError

SCHEMES = ("redis", "rediss", "unix", "redis+sentinel", "rediss+sentinel")
_TLS_FILES = ("ssl_ca_certs", "ssl_certfile", "ssl_keyfile")
_ESCAPE_HINT = "write any of / ? # @ % & in a password as %2F %3F %23 %40 %25 %26"


@dataclass(frozen=True, slots=True)
class Location:
    hosts: tuple[tuple[str, int], ...] = ()
    """The server, or the sentinels."""
    socket: str | None = None
    primary_name: str | None = None
    """Set when `hosts` are sentinels."""
    replicas: int = 0
    """How many must have a write before a node lets anyone know of it."""
    db: int = 0
    tls: dict[str, Any] | None = None
    login: dict[str, str] = field(default_factory=dict, repr=False)
    sentinel_login: dict[str, str] = field(default_factory=dict, repr=False)

    def __str__(self) -> str:
        return self.socket or ",".join(f"{host}:{port}" for host, port in self.hosts)


def parse(url: str) -> Location:
    """Errors quote nothing of the URL: in a misspelt one, any part may be the password."""
    scheme, _, rest = url.partition("://")
    scheme = scheme.lower()
    if scheme not in SCHEMES:
        raise SetupError(f"the Redis URL must start with one of {'://, '.join(SCHEMES)}://")
    rest, _, query = rest.partition("?")
    authority, _, path = rest.partition("/")
    user, _, hosts = authority.rpartition("@")
    username, _, password = user.partition(":")
    # Passwords hold plus signs more often than spaces.
    options = dict(parse_qsl(query.replace("+", "%2B"), keep_blank_values=True))
    login = _present(
        username=unquote(username) or options.pop("username", ""),
        password=unquote(password) or options.pop("password", ""),
    )
    tls = _tls(options) if scheme.startswith("rediss") else None
    try:
        if scheme == "unix":
            if hosts or not path:
                raise ValueError
            db = _number(options.pop("db", ""))
            location = Location(socket=f"/{unquote(path)}", db=db, login=login)
        elif scheme.endswith("+sentinel"):
            name, _, number = path.partition("/")
            if not name:
                raise SetupError("a Sentinel URL ends in the primary's name: HOST,HOST/NAME")
            location = Location(
                hosts=tuple(_host(host, 26379) for host in hosts.split(",")),
                primary_name=unquote(name),
                replicas=_number(options.pop("wait_for_replicas", "") or "1"),
                db=_number(number or options.pop("db", "")),
                tls=tls,
                login=login,
                sentinel_login=_present(
                    username=options.pop("sentinel_username", ""),
                    password=options.pop("sentinel_password", ""),
                ),
            )
        else:
            db = _number(path or options.pop("db", ""))
            location = Location(hosts=(_host(hosts, 6379),), db=db, tls=tls, login=login)
    except ValueError:
        raise SetupError(
            f"the Redis URL has a bad host, port, path or number; {_ESCAPE_HINT}"
        ) from None
    if options:
        # redis-py's own options could turn on retries, which would run a script twice.
        raise SetupError(
            f"the Redis URL has an option that {scheme}:// does not take; {_ESCAPE_HINT}"
        )
    return location


def _present(**parts: str) -> dict[str, str]:
    return {name: value for name, value in parts.items() if value}


def _number(text: str) -> int:
    if text and not text.isdecimal():
        raise ValueError
    return int(text or 0)


def _host(text: str, default_port: int) -> tuple[str, int]:
    parts = urlsplit(f"//{text}")
    if not parts.hostname or parts.netloc != text or "," in text:
        raise ValueError
    return parts.hostname, parts.port or default_port


def _tls(options: dict[str, str]) -> dict[str, Any]:
    tls: dict[str, Any] = {name: options.pop(name) for name in _TLS_FILES if name in options}
    for name, file in tls.items():
        if not Path(file).is_file():
            raise SetupError(f"the Redis URL's {name} is not a file: {file}")
    check = options.pop("ssl_check_hostname", "true").lower()
    if check not in ("true", "false"):
        raise SetupError("the Redis URL's ssl_check_hostname must be true or false")
    return {**tls, "ssl_check_hostname": check == "true"}
