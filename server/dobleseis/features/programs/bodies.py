"""HTTP bodies about programs."""

from dataclasses import dataclass, field
from typing import Annotated

from pydantic import BaseModel, ConfigDict, Field

from dobleseis.features.accounts.bodies import LONGEST_NAME, Password
from dobleseis.identity import Scope


class NewProgramToken(BaseModel):
    """Sent to `POST /api/me/tokens`."""

    model_config = ConfigDict(frozen=True, strict=True)

    name: Annotated[str, Field(max_length=LONGEST_NAME)]
    """What it is for. Only the account's owner sees it."""
    scopes: Annotated[tuple[Scope, ...], Field(min_length=1, max_length=3)] = ("read", "play")


@dataclass(frozen=True, slots=True, kw_only=True)
class ProgramToken:
    id: str
    name: str
    scopes: tuple[Scope, ...]
    made_at: int
    token: str | None = field(default=None, repr=False)
    """Given as it is made, and never again."""


@dataclass(frozen=True, slots=True, kw_only=True)
class ProgramTokens:
    """`GET /api/me/tokens`, the oldest first."""

    tokens: tuple[ProgramToken, ...]


class BecomingProgram(BaseModel):
    """Sent to `PUT /api/me/program`. An account with a rating among people is refused as
    `wrong_state`, with the reason `rated`.
    """

    model_config = ConfigDict(frozen=True, strict=True)

    password: Password
