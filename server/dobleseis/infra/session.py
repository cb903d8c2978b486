"""One socket that has said hello."""

from dataclasses import dataclass, replace
from typing import Protocol

from dobleseis.encoding import Sendable, encode
from dobleseis.identity import Person, PlayerId


class Link(Protocol):
    """The sending half of a socket. No call waits, so no client can hold up a table."""

    def send(self, frame: bytes) -> None: ...

    def send_from_outside(self, frame: bytes, viewer: PlayerId) -> None:
        """For someone who watches a table that anyone can find."""

    def close(self, code: int) -> None: ...


@dataclass(slots=True, eq=False)
class Session:
    link: Link
    player: PlayerId
    person: Person
    """The player's name and kind, as this socket was last told them."""
    device: str
    address: str
    says_program: bool = False
    """Its `hello` or its token says that it is a program, whoever the player is."""
    presence_id: str | None = None
    """What counts it as online: see presence/storage.py."""
    gone: bool = False

    def send(self, frame: Sendable) -> None:
        self.link.send(encode(frame))

    def labelled(self, person: Person) -> Person:
        """The player as they are shown wherever this socket seats them."""
        return replace(person, program=True) if self.says_program else person
