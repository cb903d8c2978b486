"""HTTP bodies about one's own account. All but signing in need `Authorization: Bearer TOKEN`."""

from dataclasses import dataclass, field
from typing import Annotated, Literal, TypeAlias

from pydantic import BaseModel, ConfigDict, Field

from dobleseis.identity import PlayerId

LONGEST_NAME = 40
SHORTEST_USERNAME = 2
SHORTEST_PASSWORD = 8
LONGEST_PASSWORD = 256
PROGRAM_HEADER = "Dobleseis-Program"
"""With the value `true`, it says that a request is a program's."""

Password: TypeAlias = Annotated[str, Field(repr=False)]
NameFault: TypeAlias = Literal["staff", "link", "phone", "word"]
"""Why the filter refuses a name: a `details.reason` of `bad_name`."""


class _Body(BaseModel):
    model_config = ConfigDict(frozen=True, strict=True)


class Credentials(_Body):
    """Sent to `POST /api/accounts` (register) and `POST /api/sessions` (sign in).

    Registering is refused with `bad_name`, `name_taken`, `bad_password` or `already_registered`;
    signing in with `bad_credentials` or `banned`. `details.reason` of `bad_name` is `too_short`,
    `too_long`, `characters`, `reserved` or a `NameFault`; of `bad_password`, `too_short` or
    `too_long`.
    """

    username: str
    password: Password
    even_if_banned: bool = False
    """Signs a banned account in too. Its token reads its sanctions, downloads and deletes."""


@dataclass(frozen=True, slots=True, kw_only=True)
class SignedIn:
    """The answer to `POST /api/accounts` and `POST /api/sessions`: this device's new token.

    `DELETE /api/sessions` ends it, and answers 204.
    """

    player: PlayerId
    token: str
    name: str
    recovery_code: str | None = field(default=None, repr=False)
    """On registering, and from `POST /api/recoveries`. It is never given again."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Me:
    """`GET /api/me`: whose token this is."""

    player: PlayerId
    name: str
    account: bool
    cooldown_until: int | None
    """When Clasificatoria opens again to one who left a match."""
    moderator: bool = False
    program: bool = False
    """Whether the player is a program's for good."""


class PasswordChange(_Body):
    """Sent to `PUT /api/me/password`, which signs every other device out and answers 204."""

    password: Password
    new_password: Password


class Recovery(_Body):
    """Sent to `POST /api/recoveries`, with no token. It answers `SignedIn`, with a new code, and
    signs every other device out. A wrong name or code is `bad_credentials`, whose
    `details.reason` is `recovery_code`.
    """

    username: str
    recovery_code: Password
    new_password: Password
    even_if_banned: bool = False
    """As in `Credentials`."""


class NewRecoveryCode(_Body):
    """Sent to `POST /api/me/recovery-code`, which answers `RecoveryCode` and ends the last one."""

    password: Password


@dataclass(frozen=True, slots=True, kw_only=True)
class RecoveryCode:
    recovery_code: str = field(repr=False)


@dataclass(frozen=True, slots=True, kw_only=True)
class RecoveryStatus:
    """`GET /api/me/recovery-code`."""

    made_at: int | None
    """Null if there is no code."""


class Deletion(_Body):
    """Sent to `DELETE /api/me`, which answers 204. A guest has no password to give."""

    password: Password = ""


@dataclass(frozen=True, slots=True, kw_only=True)
class Named:
    player: PlayerId
    name: str
    """Empty for a guest who has expired."""
