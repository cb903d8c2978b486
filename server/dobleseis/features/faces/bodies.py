"""Faces: the HTTP bodies, and the one frame. A client draws them; the server only names them."""

from dataclasses import dataclass
from typing import Annotated, Literal, TypeAlias

from pydantic import BaseModel, ConfigDict, Field

from dobleseis.identity import PlayerId

Look: TypeAlias = Literal[
    "cap",
    "straw_hat",
    "fedora",
    "beard",
    "shades",
    "grandpa",
    "afro",
    "rollers",
    "headscarf",
    "flower",
    "braids",
    "grandma",
]


class Face(BaseModel):
    """Sent to `PUT /api/me/face`, which answers 204."""

    model_config = ConfigDict(frozen=True, strict=True, extra="forbid")

    look: Look
    skin: Annotated[int, Field(ge=1, le=5)]
    """From the lightest to the darkest."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Faces:
    """`GET /api/faces?players=ID,ID`. Whoever has chosen none, or is banned, is left out."""

    faces: dict[str, Face]


@dataclass(slots=True, kw_only=True)
class FaceChanged:
    """The receiver, or someone seated at their table, has another face, or now none."""

    type: Literal["face"] = "face"
    player: PlayerId
    face: Face | None
