"""Reading and changing faces.

A face is the field `face` of person:{player}, as JSON, so it is backed up and deleted with them.
"""

from collections.abc import Sequence

from dobleseis.errors import Refused, ignoring
from dobleseis.features.accounts.storage import refusal
from dobleseis.features.faces.bodies import Face, FaceChanged
from dobleseis.features.play.rooms import Rooms
from dobleseis.features.presence.service import ConnectedPlayers
from dobleseis.identity import PlayerId
from dobleseis.infra.node import Node
from dobleseis.infra.writes import Write


class ChosenFaces:
    def __init__(self, node: Node, players: ConnectedPlayers, rooms: Rooms) -> None:
        self._node = node
        self._players = players
        self._rooms = rooms

    async def of(self, players: Sequence[str]) -> dict[str, Face]:
        reads = (("HMGET", f"person:{player}", "face", "banned") for player in players)
        rows = zip(players, await self._node.store.call_all(reads), strict=True)
        return {
            player: Face.model_validate_json(face)
            for player, (face, banned) in rows
            if face and not banned
        }

    async def change(self, player: PlayerId, face: Face | None) -> None:
        company = await self._company(player)
        key, write = f"person:{player}", Write()
        write.expect(1, "EXISTS", key)
        if face:
            write.do("HSET", key, "face", face.model_dump_json())
        else:
            write.do("HDEL", key, "face")
        if not await write.commit(self._node.store, even_if_full=face is None):
            raise refusal("bad_token")
        await self._node.notify({player, *company}, FaceChanged(player=player, face=face))

    async def export(self, player: PlayerId) -> dict[str, object]:
        face = await self._node.store.call("HGET", f"person:{player}", "face")
        return {"face": face and Face.model_validate_json(face)}

    async def _company(self, player: PlayerId) -> list[PlayerId]:
        """Who sits with the player. Refused where a partner could read a new face as a signal.

        Anyone can look a face up, so it is not enough to keep the news from the table.
        """
        (location,) = await self._players.locations([player])
        if table_id := location.table or location.finished_table:
            with ignoring("not_found"):
                async with self._rooms.at(table_id) as room:
                    setup = room.table.play.setup
                if setup.policy.quiet_hands and setup.status == "playing":
                    raise Refused("quiet", "a face cannot change during a match at this table")
                return list(setup.people())
        return []
