"""Adds the daily deals, and playing a finished match's hands, to a node."""

from functools import partial

from dobleseis.engine.protocol import requests
from dobleseis.features.accounts.storage import BANNED, People
from dobleseis.features.clubs.storage import ClubStore
from dobleseis.features.daily import counting
from dobleseis.features.daily.reminder import have_played
from dobleseis.features.daily.routes import routes
from dobleseis.features.daily.service import DailyDeals
from dobleseis.features.daily.tables import DuplicateTables
from dobleseis.features.friends.storage import ContactStore
from dobleseis.features.history.records import Records
from dobleseis.features.play.attempts import ATTEMPTED
from dobleseis.features.play.following import Following
from dobleseis.features.play.rooms import Rooms
from dobleseis.features.play.transfers import Transfers
from dobleseis.features.presence.service import ConnectedPlayers
from dobleseis.features.push.service import Pushes
from dobleseis.features.push.storage import DAILY
from dobleseis.infra.limits import MATCH_BYTES
from dobleseis.infra.node import Node


def install(
    node: Node,
    people: People,
    records: Records,
    players: ConnectedPlayers,
    rooms: Rooms,
    transfers: Transfers,
    following: Following,
    contacts: ContactStore,
    pushes: Pushes,
) -> None:
    deals = node.add(DailyDeals(node, records, people, contacts, ClubStore(node.store)))
    tables = DuplicateTables(node, records, rooms, transfers, following, players)
    node.routes += routes
    node.handle(requests.PlayDaily, tables.play_day, stores=MATCH_BYTES)
    node.handle(requests.PlayHands, tables.play_match, stores=MATCH_BYTES)
    node.journal.on(ATTEMPTED, counting.count_attempts, once=False)
    node.journal.on(BANNED, counting.note_bans)
    node.journal.on_erase.append(counting.withdraw)
    node.every(1, partial(pushes.send_daily, partial(have_played, node)), work_in=DAILY)
    node.on_export.append(deals.export)
