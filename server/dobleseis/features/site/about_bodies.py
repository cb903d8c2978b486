"""`GET /api/site`: who runs this site, by what rules, and how long it keeps what."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True, kw_only=True)
class Retention:
    """Accounts, finished matches, clubs and finished tournaments are kept until deleted."""

    guest_ms: int
    """From the last visit."""
    recent_players_ms: int
    friend_requests_ms: int
    idle_tournament_ms: int
    """From the last change of one that is not finished."""
    chat_ms: int
    """Unless it is reported."""
    picture_ms: int
    """A picture of a result, from when it is drawn."""
    reports_ms: int
    moderation_log_ms: int
    """From an action or, if it has one, its end."""
    fair_play_ms: int
    """A pair's figures and flags for shared tiles, from their last checked match."""
    ranked_address_ms: int
    """A salted hash of an address from which an account searched for a ranked match."""
    rate_limit_ms: int
    """The longest that a hash of an address is kept to count its requests; 0 with limits off."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Site:
    """The texts are the operator's, and are plain text. One that was not given is empty."""

    name: str
    contact: str
    rules: str
    kept: Retention
