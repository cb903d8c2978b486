"""Values that messages in both directions share."""

from typing import Literal, TypeAlias

Queue: TypeAlias = Literal["rapida", "duo", "clasificatoria"]
Status: TypeAlias = Literal["waiting", "playing", "finished"]
Departure: TypeAlias = Literal["left", "kicked", "replaced", "closed", "closed_to_spectators"]
Phrase: TypeAlias = Literal[
    "hello", "good_luck", "nice_play", "oops", "thanks", "hurry", "good_game", "one_more"
]
SignOut: TypeAlias = Literal["signed_out", "banned", "deleted"]

RANKED: Queue = "clasificatoria"
