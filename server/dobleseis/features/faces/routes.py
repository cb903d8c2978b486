"""Choosing a face, and looking up other players'."""

from typing import Annotated

from pydantic import Field

from dobleseis.features.accounts.callers import CallerId
from dobleseis.features.faces.bodies import Face, Faces
from dobleseis.features.faces.service import ChosenFaces
from dobleseis.infra.routes import Routes

routes = Routes()
MOST_AT_ONCE = 50
_ID = "[0-9a-f]{24}"
_IDS = f"^({_ID}(,{_ID}){{0,{MOST_AT_ONCE - 1}}})?$"


@routes.get("/api/faces", public=True)
async def faces_of(
    faces: ChosenFaces, *, players: Annotated[str, Field(pattern=_IDS)] = ""
) -> Faces:
    """The faces of up to 50 players, whose ids are joined by commas."""
    return Faces(faces=await faces.of(players.split(",") if players else []))


@routes.put("/api/me/face", stores=40)
async def choose_face(me: CallerId, body: Face, faces: ChosenFaces) -> None:
    """Chooses a face. Refused with `quiet` while the caller plays a ranked or tournament match."""
    await faces.change(me, body)


@routes.delete("/api/me/face")
async def drop_face(me: CallerId, faces: ChosenFaces) -> None:
    """Goes back to the name's initial. Refused as choosing a face is."""
    await faces.change(me, None)
