"""Groups. Their table is reached over the socket, with `group.sit`."""

from functools import partial
from typing import Annotated, TypeAlias

from dobleseis.errors import Refused
from dobleseis.features.accounts.callers import CallerId, ViewerIfKnown
from dobleseis.features.groups import storage
from dobleseis.features.groups.bodies import Group, GroupSettings, MyGroups, NewGroup
from dobleseis.features.groups.service import Groups
from dobleseis.features.groups.storage import StoredGroup
from dobleseis.identity import MatchId, PlayerId
from dobleseis.infra.routes import From, Routes

routes = Routes(cost_ms=5)

GROUP = "/api/groups/{group}"


async def _kept(me: CallerId, group: str, groups: Groups) -> StoredGroup:
    stored = await groups.stored(group)
    if await groups.keeper(stored) != me:
        raise Refused("not_allowed", "only the group's keeper may", reason="not_keeper")
    return stored


Kept: TypeAlias = Annotated[StoredGroup, From(_kept, "the group's keeper")]


@routes.post("/api/groups", stores=1000)
async def found_group(me: CallerId, body: NewGroup, groups: Groups) -> Group:
    """Makes a lasting link to a table, with the caller as its keeper."""
    return await groups.found(me, body)


@routes.get("/api/me/groups")
async def my_groups(me: CallerId, groups: Groups) -> MyGroups:
    """The groups that the caller is in."""
    return MyGroups(await groups.of_player(me))


@routes.get(GROUP, public=True)
async def read_group(group: str, viewer: ViewerIfKnown, groups: Groups) -> Group:
    """A group's rules, tally and live table, for whoever has its link."""
    return await groups.view(group, viewer)


@routes.patch(GROUP, stores=1)
async def configure_group(kept: Kept, me: CallerId, body: GroupSettings, groups: Groups) -> Group:
    """Changes the settings that are given."""
    await groups.configure(kept, me, body)
    return await groups.view(kept.row.link, me)


@routes.post(f"{GROUP}/link")
async def renew_link(kept: Kept, me: CallerId, groups: Groups) -> Group:
    """Replaces `group`. Members find the new one in their list, and the old one leads nowhere."""
    return await groups.view(await groups.renew_link(kept.row.id, me), me)


@routes.delete(f"{GROUP}/members/{{player}}")
async def remove_from_group(me: CallerId, group: str, player: PlayerId, groups: Groups) -> None:
    """With the caller's own id, leaves. The keeper can remove another, who then stays out."""
    if player == me:
        await groups.leave((await groups.stored(group)).row.id, me)
        return
    kept = await _kept(me, group, groups)
    await groups.change(
        me, partial(storage.dismiss, group=kept.row.id, player=player, keep_out=True)
    )


@routes.delete(f"{GROUP}/matches/{{match}}")
async def strike_match(kept: Kept, me: CallerId, match: MatchId, groups: Groups) -> None:
    """Takes a match out of the tally."""
    await groups.change(me, partial(storage.strike, group=kept.row.id, match=match))


@routes.delete(f"{GROUP}/matches")
async def clear_tally(kept: Kept, me: CallerId, groups: Groups) -> None:
    """Starts the tally again from nothing."""
    await groups.change(me, partial(storage.start_afresh, group=kept.row.id))
