"""Values that messages in both directions share."""

from typing import Literal, TypeAlias

Queue: TypeAlias = Literal["rapida", "duo", "clasificatoria"]
Status: TypeAlias = Literal["waiting", "playing", "finished"]
Departure: TypeAlias = Literal["left", "kicked", "replaced", "closed", "closed_to_spectators"]
Parting: TypeAlias = Departure | Literal["absent", "moved_on"]
"""Also why the server freed a seat: its player stayed offline, or is now queued or elsewhere."""
SeatRefusal: TypeAlias = Literal["refused", "withdrawn", "lapsed", "taken", "busy"]
Phrase: TypeAlias = Literal[
    "hello", "good_luck", "nice_play", "oops", "thanks", "hurry", "good_game", "one_more"
]
SignOut: TypeAlias = Literal["signed_out", "banned", "deleted"]

RANKED: Queue = "clasificatoria"
