"""Adds tables to a node."""

from functools import partial

from dobleseis.engine.protocol import requests
from dobleseis.engine.table.clock import Pace
from dobleseis.features.accounts.events import Deleted
from dobleseis.features.accounts.service import Accounts
from dobleseis.features.play.audience import Viewers
from dobleseis.features.play.bot_pool import BotPool
from dobleseis.features.play.chat import Chat
from dobleseis.features.play.committer import Committer
from dobleseis.features.play.context import RoomContext
from dobleseis.features.play.costs import first_match_bytes, next_match_bytes
from dobleseis.features.play.deadlines import Deadlines
from dobleseis.features.play.following import Following
from dobleseis.features.play.marks import Marks
from dobleseis.features.play.practice import Practice
from dobleseis.features.play.randomness import SystemRandomness
from dobleseis.features.play.recent_chat import RecentChat
from dobleseis.features.play.rooms import Rooms
from dobleseis.features.play.routes import routes
from dobleseis.features.play.service import Tables
from dobleseis.features.play.storage import TableLogs
from dobleseis.features.play.transfers import Transfers
from dobleseis.features.play.waitlists import Waitlists
from dobleseis.features.presence.service import ConnectedPlayers
from dobleseis.features.presence.storage import PresenceStore
from dobleseis.infra.node import BEAT_S, Node


def install(
    node: Node, accounts: Accounts, players: ConnectedPlayers, presence: PresenceStore
) -> None:
    def maestro_is_playing() -> bool:
        seats = (seat for setup in rooms.in_play() for seat in setup.seats)
        return any(seat and seat.bot == "maestro" for seat in seats)

    bots, context = BotPool(maestro_is_playing), node.add(_context(node, presence))
    deadlines = Deadlines(context, players, node.heartbeat, bots)
    rooms: Rooms = node.add(Rooms(context, node.pubsub, deadlines.wake))
    transfers = node.add(Transfers(rooms, context, players))
    following = node.add(Following(rooms, context, players))
    tables = node.add(Tables(node, rooms, context, transfers, following, players, accounts))
    marks = Marks(rooms, context, node.store)
    waitlists = Waitlists(rooms, tables, following, players, accounts)
    players.listeners += [following, marks, waitlists]
    recent_chat = node.add(RecentChat(node.store))
    chat = Chat(rooms, context, accounts, node.rate_limiter, recent_chat)
    practice = Practice(rooms, bots, node.rate_limiter)

    node.routes += routes
    apart = requests.Start | requests.AnswerRequest | requests.Rematch
    node.handle(requests.SeatRequest, tables.handle, but=apart)
    node.handle(requests.Start, tables.handle, stores=partial(next_match_bytes, rooms))
    node.handle(requests.AnswerRequest, tables.answer)
    node.handle(requests.CreateTable, tables.create, stores=first_match_bytes)
    node.handle(requests.JoinTable, tables.join)
    node.handle(requests.JoinOpenTable, tables.join_open)
    node.handle(requests.RequestSeat, tables.request_seat)
    node.handle(requests.WithdrawRequest, tables.withdraw)
    node.handle(requests.JoinWaitlist, waitlists.join)
    node.handle(requests.LeaveWaitlist | requests.PairUp, waitlists.change)
    node.handle(requests.WatchTable, tables.watch)
    node.handle(requests.LeaveTable, tables.leave)
    node.handle(requests.MarkSockets, marks.publish)
    node.handle(requests.Say, chat.say)
    node.handle(requests.AskHint | requests.AskOdds, practice.advise)
    node.background.append(context.committer.run)
    node.every(BEAT_S, rooms.wake_overdue, work_in="deadlines")
    node.every(BEAT_S, rooms.check_changed, work_in="changed")
    node.every(BEAT_S, rooms.check_some)
    node.every(1, rooms.tell_presence)
    node.on_upgrade.insert(0, context.logs.fence)
    node.on_resync.append(rooms.check_all)
    node.heartbeat.on_set_back.append(context.logs.make_all_overdue)
    node.events.on(Deleted, lambda gone: recent_chat.erase(gone.player))
    node.on_stop += [bots.close, rooms.close]
    node.metrics.gauge("tables", "Tables in this node's memory", lambda: len(rooms))


def _context(node: Node, presence: PresenceStore) -> RoomContext:
    settings, logs = node.settings, TableLogs(node.store, node.pubsub, node.id)
    return RoomContext(
        logs=logs,
        committer=Committer(logs, node.clock),
        presence=presence,
        clock=node.clock,
        pace=Pace(
            settings.turn_ms, settings.bot_delay_ms, settings.hand_pause_ms, settings.idle_table_ms
        ),
        randomness=SystemRandomness(),
        tasks=node.tasks,
        metrics=node.metrics,
        viewers=Viewers(),
        presence_changed=set(),
    )
