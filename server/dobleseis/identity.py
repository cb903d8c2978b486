"""The kinds of id, which the type checker keeps apart, and a person as other players see them."""

from dataclasses import dataclass
from typing import Literal, NewType, TypeAlias

PlayerId = NewType("PlayerId", str)
TableId = NewType("TableId", str)
MatchId = NewType("MatchId", str)

Scope: TypeAlias = Literal["read", "play", "write"]
"""What a token that was made for a program may do. None of them implies another."""
Access: TypeAlias = Scope | Literal["owner"]
"""What a request needs. `owner` is only for a device that has signed in, which may do anything."""


@dataclass(frozen=True, slots=True)
class Person:
    player: PlayerId
    name: str
    account: bool
    program: bool = False
    """The player is a program's, or a program is playing for them."""
