"""What an organiser and their helpers do."""

import asyncio
from dataclasses import dataclass
from functools import partial
from typing import Annotated, TypeAlias

from dobleseis.features.accounts.callers import Caller, CallerId
from dobleseis.features.accounts.screening.service import NameFilter
from dobleseis.features.tournaments import requests
from dobleseis.features.tournaments.bodies import PadLinks, Tournament
from dobleseis.features.tournaments.lists.bodies import ListPreview, PastedList
from dobleseis.features.tournaments.lists.preview import preview
from dobleseis.features.tournaments.model import (
    clocks,
    entry,
    pads,
    results,
    rounds,
    settings,
    staff,
)
from dobleseis.features.tournaments.model.edit import Edit
from dobleseis.features.tournaments.model.refusals import refusal
from dobleseis.features.tournaments.model.state import State
from dobleseis.features.tournaments.repository import Decision
from dobleseis.features.tournaments.routes import ENTRANT, ONE, ROUND, TABLE, Found, Whole, whole
from dobleseis.features.tournaments.service import Tournaments
from dobleseis.identity import PlayerId
from dobleseis.infra.limits import PASTED_LISTS
from dobleseis.infra.node import Node
from dobleseis.infra.pacing import charged
from dobleseis.infra.routes import From, Number, Routes
from dobleseis.infra.steps import in_thread_if

routes = Routes(largest_body=8192, cost_ms=5)
LARGEST_LIST = 256 * 2**10


@dataclass(frozen=True, slots=True)
class _Desk:
    """A tournament, in the hands of someone who runs it."""

    tournaments: Tournaments
    state: State
    player: PlayerId

    async def act(self, decide: Decision, look_first: bool = False) -> Whole:
        copy = await self.tournaments.act(self.state.id, self.player, decide, look_first)
        return await whole(copy)


async def _desk(me: CallerId, copy: Found, tournaments: Tournaments) -> _Desk:
    if await tournaments.role(copy.state, me) is None:
        raise refusal("not_organiser")
    return _Desk(tournaments, copy.state, me)


Desk: TypeAlias = Annotated[_Desk, From(_desk, "the organiser and helpers")]


@routes.post("/api/tournaments")
async def create_tournament(
    me: Caller, body: requests.NewTournament, tournaments: Tournaments
) -> Tournament:
    """Makes a tournament from a `name`, or like `copy_of`. It needs an account."""
    return await tournaments.create(me, body)


@routes.patch(ONE)
async def change_settings(desk: Desk, body: requests.TournamentChanges) -> Whole:
    """Changes the settings that are given."""
    return await desk.act(lambda edit: settings.change_settings(edit, body), look_first=True)


@routes.delete(ONE)
async def delete_tournament(desk: Desk) -> None:
    """Deletes a tournament that has no results. Not for helpers."""
    await desk.tournaments.delete(desk.state.id, desk.player)


@routes.post(ONE + "/helpers")
async def add_helper(desk: Desk, body: requests.NewHelper) -> Whole:
    """Names a helper, by `player` or by `username`. Not for helpers."""
    return await whole(await desk.tournaments.add_helper(desk.state.id, desk.player, body))


@routes.delete(ONE + "/helpers/{player}")
async def remove_helper(desk: Desk, player: PlayerId) -> Whole:
    """Removes a helper. A helper may only step down."""
    return await desk.act(lambda edit: staff.remove_helper(edit, player))


@routes.post(ONE + "/entrants/preview", largest_body=LARGEST_LIST)
async def preview_list(desk: Desk, body: PastedList, names: NameFilter, node: Node) -> ListPreview:
    """How a pasted list reads, with the organiser's choice of `columns` and their `edits`."""
    await node.rate_limiter.spend(PASTED_LISTS, desk.player)
    read = partial(preview, desk.state, body, await names.screen())
    return await asyncio.to_thread(charged(read))


@routes.post(ONE + "/entrants/list", largest_body=LARGEST_LIST)
async def enter_list(desk: Desk, body: requests.EntrantList) -> Whole:
    """Enters them all, or none. In person only."""

    def add(edit: Edit) -> None:
        entry.add_names(edit, body.entrants, may_repeat=False, roster=body.roster)

    return await desk.act(add)


@routes.post(ENTRANT + "/substitute")
async def substitute(desk: Desk, entrant: str, body: requests.Substitution) -> Whole:
    """Replaces one of an entrant's people."""
    return await desk.act(lambda edit: entry.substitute(edit, entrant, body))


@routes.put(ONE + "/seeds", largest_body=LARGEST_LIST)
async def seed(desk: Desk, body: requests.SeedOrder) -> Whole:
    """Orders the seeds, before round 1."""
    return await desk.act(lambda edit: entry.seed(edit, body.entrants))


@routes.post(ONE + "/rounds")
async def next_round(desk: Desk, body: requests.NextRound) -> Whole:
    """Pairs and starts the next round or, with `start: false`, only pairs it."""
    return await whole(await desk.tournaments.next_round(desk.state.id, desk.player, body))


@routes.delete(ROUND)
async def take_back(desk: Desk, round: Number) -> Whole:
    """Takes back the latest round, if nobody has begun it."""
    return await desk.act(lambda edit: rounds.take_back(edit, round), look_first=True)


@routes.patch(ROUND)
async def set_round_dates(desk: Desk, round: Number, body: requests.Dates) -> Whole:
    """By date, sets when a round's fixtures are played, or their last day."""
    return await desk.act(lambda edit: clocks.set_dates(edit, round, None, body))


@routes.post(ROUND + "/swap")
async def swap(desk: Desk, round: Number, body: requests.PairingSwap) -> Whole:
    """Two entrants change places, unless the format fixes the pairings."""
    return await desk.act(lambda edit: rounds.swap(edit, round, *body.entrants), look_first=True)


@routes.post(ROUND + "/clock")
async def change_clock(desk: Desk, round: Number, body: requests.ClockChange) -> Whole:
    """Moves the time limit or the grace, for the round or for one `table`."""
    return await desk.act(lambda edit: clocks.change_clock(edit, round, body))


@routes.put(TABLE)
async def set_result(
    desk: Desk, round: Number, number: Number, body: requests.TableResult
) -> Whole:
    """Enters, corrects or confirms a result."""
    return await desk.act(lambda e: results.set_result(e, round, number, body), look_first=True)


@routes.delete(TABLE)
async def clear_result(desk: Desk, round: Number, number: Number) -> Whole:
    """Clears a result, so that the match is played again. Its pad keeps its entries."""
    return await desk.act(lambda e: results.clear_result(e, round, number), look_first=True)


@routes.post(TABLE + "/restart")
async def restart_match(desk: Desk, round: Number, number: Number) -> Whole:
    """Forgets all that was played at a table, so that a result before it can be corrected."""
    return await desk.act(lambda e: results.restart_match(e, round, number), look_first=True)


@routes.post(ONE + "/pause")
async def pause(desk: Desk, body: requests.TournamentPause) -> Whole:
    """Stops or restarts every clock and online table."""
    return await desk.act(lambda edit: clocks.pause(edit, body.paused))


@routes.post(ONE + "/announcements")
async def announce(desk: Desk, body: requests.NewAnnouncement) -> Whole:
    """Tells every entrant."""
    return await whole(await desk.tournaments.announce(desk.state.id, desk.player, body.text))


@routes.delete(ONE + "/announcements/{number}")
async def take_down_announcement(desk: Desk, number: Number) -> Whole:
    """Takes an announcement off the pages and pads. It stays in the log."""
    return await desk.act(lambda edit: staff.take_down(edit, number))


@routes.post(ONE + "/penalties")
async def give_penalty(desk: Desk, body: requests.NewPenalty) -> Whole:
    """Takes points off an entrant."""
    return await desk.act(lambda edit: staff.give_penalty(edit, body), look_first=True)


@routes.delete(ONE + "/penalties/{penalty}")
async def lift_penalty(desk: Desk, penalty: Number) -> Whole:
    """Gives a penalty's points back."""
    return await desk.act(lambda edit: staff.lift_penalty(edit, penalty), look_first=True)


@routes.post(ONE + "/finish")
async def finish(desk: Desk) -> Whole:
    """Ends the tournament early. Tables without a result count for nothing."""
    return await desk.act(rounds.finish_early, look_first=True)


@routes.get(ONE + "/pads", scope="write")
async def pad_links(desk: Desk) -> PadLinks:
    """Each table's secret link."""
    return await in_thread_if(desk.state.is_large, pads.links, desk.state)


@routes.post(ONE + "/pads")
async def renew_pad_links(desk: Desk) -> PadLinks:
    """New links, which end the old ones."""
    copy = await desk.tournaments.act(desk.state.id, desk.player, pads.renew_links)
    return await in_thread_if(copy.state.is_large, pads.links, copy.state)
