"""A node's settings. Each is also an environment variable: `DOBLESEIS_` and its name."""

from pathlib import Path
from typing import Annotated, Literal
from zoneinfo import ZoneInfo

from platformdirs import user_data_path
from pydantic import BeforeValidator, Field, IPvAnyNetwork
from pydantic_settings import BaseSettings, NoDecode, SettingsConfigDict

DEFAULT_PORT = 8066
DEFAULT_QUEUE_GAMES = ("dominicano", "duplas")


def _split(value: object) -> object:
    return value.replace(",", " ").split() if isinstance(value, str) else value


def _games(value: object) -> object:
    """As people write them: `Cubano, Six-love`."""
    if not isinstance(value, str):
        return value
    return tuple(dict.fromkeys(value.lower().replace("-", "_").replace(",", " ").split()))


def is_service_link(value: object) -> bool:
    """Whether it is what Kubernetes puts in `DOBLESEIS_PORT` for a Service named `dobleseis`."""
    return isinstance(value, str) and value.startswith("tcp://")


def _own_port(value: object) -> object:
    return DEFAULT_PORT if is_service_link(value) else value


PushOrigin = Annotated[
    str,
    BeforeValidator(lambda origin: str(origin).lower().removesuffix("/")),
    Field(pattern=r"^https?://(\*\.)?[a-z0-9.-]+(:[0-9]{1,5})?$"),
]
BROWSERS_PUSH_SERVICES = (
    "https://fcm.googleapis.com",
    "https://updates.push.services.mozilla.com",
    "https://*.push.apple.com",
    "https://*.notify.windows.com",
)
Milliseconds = Annotated[int, Field(ge=0)]


class Settings(BaseSettings):
    model_config = SettingsConfigDict(
        env_prefix="DOBLESEIS_", env_ignore_empty=True, frozen=True, use_attribute_docstrings=True
    )

    host: str = "127.0.0.1"
    """The address to listen on."""
    port: Annotated[int, Field(ge=0, le=65535), BeforeValidator(_own_port)] = DEFAULT_PORT
    """0 takes a free one."""
    data_dir: Path = Field(default_factory=lambda: user_data_path("dobleseis"))
    """Where the private Redis and SQLite keep their files: by default `~/.local/share/dobleseis`
    or, on macOS, `~/Library/Application Support/dobleseis`."""
    redis_url: str | None = Field(default=None, repr=False)
    """Use this Redis in place of a private one."""
    database_url: str | None = Field(default=None, repr=False)
    """Use this database in place of the data directory's SQLite file."""
    fsync: Literal["always", "everysec", "no"] = "always"
    """The private Redis's `appendfsync`: `always`, `everysec` or `no`."""

    turn_ms: Annotated[int, Field(gt=0)] = 25_000
    """The turn clock, unless the table sets its own. It stops for someone alone with bots."""
    bot_delay_ms: Milliseconds = 900
    """How long a bot seems to think."""
    hand_pause_ms: Milliseconds = 6_000
    """The longest pause before a deal."""
    queue_games: Annotated[
        tuple[str, ...], NoDecode, BeforeValidator(_games), Field(min_length=1)
    ] = DEFAULT_QUEUE_GAMES
    """The pairs games that the queues offer, the usual one first, such as `cubano,quinientos`.
    Ratings, leaderboards, the daily deals and the home screen follow. Each game divides a site's
    players, so name few, and give every node the same."""
    fill_after_ms: Milliseconds = 10_000
    """The wait in an unrated queue before bots fill in."""
    fill_bot: Literal["simple", "club", "maestro"] = "simple"
    """The bot for empty seats at queue tables: `simple`, `club` or the costlier `maestro`."""
    mix_after_ms: Milliseconds = 20_000
    """How long a pair waits in Clasificatoria before it may meet two solos."""
    accept_ms: Annotated[int, Field(gt=0)] = 10_000
    """How long people have to accept a Clasificatoria table."""
    repeat_window_ms: Milliseconds = 86_400_000
    """Within this time, only three matches against the same opponents are rated; 0 rates all."""

    idle_table_ms: Annotated[int, Field(gt=0)] = 1_800_000
    """How long a finished table, or a waiting one with nobody connected, stays open. A paused,
    suspended or clockless match gets 48 times as long."""
    guest_ttl_ms: Annotated[int, Field(gt=0)] = 30 * 86_400_000
    """How long a guest is kept after their last visit."""
    hello_timeout_ms: Annotated[int, Field(gt=0)] = 10_000
    """How long a new socket has to say `hello`."""

    site_name: Annotated[str | None, Field(max_length=60)] = None
    """The title of the site's page, up to 60 characters. Players cannot pose as it."""
    site_contact: Annotated[str | None, Field(max_length=500)] = None
    """How to reach the operator, for that page; up to 500 characters."""
    site_rules: Annotated[str | None, Field(max_length=20_000)] = None
    """The site's rules, as plain text of up to 20,000 characters."""
    time_zone: ZoneInfo = ZoneInfo("UTC")
    """Where midnight brings the new day's deals and puzzle, such as `America/Santo_Domingo`. Give
    every node the same one."""

    rate_limits: bool = True
    """`false` lifts the rate limits; sizes stay."""
    allowed_origins: Annotated[tuple[str, ...], NoDecode, BeforeValidator(_split)] = ()
    """Other origins whose pages may use the server, such as `https://club.example`."""
    trusted_proxies: Annotated[tuple[IPvAnyNetwork, ...], NoDecode, BeforeValidator(_split)] = ()
    """Addresses or networks whose `X-Forwarded-For`, `-Proto` and `-Host` are believed."""
    metrics_networks: Annotated[tuple[IPvAnyNetwork, ...], NoDecode, BeforeValidator(_split)] = ()
    """Networks that may read `/metrics`, besides this machine and private networks."""
    push_origins: Annotated[tuple[PushOrigin, ...], NoDecode, BeforeValidator(_split)] = (
        BROWSERS_PUSH_SERVICES
    )
    """The push services that notices may be sent to, in place of Chrome's, Firefox's, Safari's and
    Edge's. `*.` stands for any subdomain."""

    log_format: Literal["text", "json"] = "text"
    """`text` or `json`."""
    log_level: Literal["debug", "info", "warning", "error"] = "info"
    """`debug`, `info`, `warning` or `error`."""
