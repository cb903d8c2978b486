"""Every limit on what a client may ask for. Those by address leave room for a whole club."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class RateLimit:
    name: str
    """What is counted, in words that fit "too many ...": `new tables`."""
    most: int
    window_s: int


LARGEST_MESSAGE = 4096
LARGEST_FRAME = 65_536
"""Past this the socket is closed with code 1009, since the frame is not even read."""
UNREAD_BYTES = 262_144
SOCKETS_A_PLAYER = 16
TABLES_A_SOCKET = 8
TOURNAMENTS_A_SOCKET = 4
SPECTATORS_A_TABLE = 2_000
FRIENDS_A_PLAYER = 200
REQUESTS_A_PLAYER = 50
"""Unanswered friend requests, each way."""
FRIEND_REQUEST_MS = 30 * 86_400_000
BLOCKS_A_PLAYER = 500
RECENT_PLAYERS = 30
RECENT_PLAYER_MS = 30 * 86_400_000
INVITATION_MS = 180_000
MEMBERS_A_CLUB = 500
APPLICANTS_A_CLUB = 100
TABLES_A_CLUB = 50
SEASONS_A_CLUB = 200
CLUBS_A_PLAYER = 20
FAIR_PLAY_KEPT_MS = 365 * 86_400_000
"""A pair's sums, and a flag, from the last match that went into them."""
CHAT_LINES_KEPT = 50
CHAT_KEPT_MS = 30 * 60_000
"""At most, unless it is reported."""
REPORT_KEPT_MS = 180 * 86_400_000
LOG_KEPT_MS = 730 * 86_400_000
"""From a moderator's action or, if it has one, its end."""
RATED_MEETINGS = 3
"""Rated matches with the same people, within `DOBLESEIS_REPEAT_WINDOW_MS`."""
REFUNDED_MS = 30 * 86_400_000
"""How far back a barred player's rivals get their points back."""
ADDRESS_KEPT_MS = 30 * 86_400_000
ADDRESSES_A_PLAYER = 20
PLAYERS_AN_ADDRESS = 200

# `DOBLESEIS_RATE_LIMITS=false` lifts the rest.
MESSAGES_A_SECOND = 40
MESSAGE_BURST = 120
SOCKETS_AN_ADDRESS = 1_000
"""On each node."""
LIVE_TABLES_AN_ADDRESS = 200
"""Private tables that it opened and that have not closed."""
TABLE_QUOTA_KEPT_MS = 3 * 86_400_000
"""How long that count outlasts its last table: longer than one is kept with nobody at it."""
NEW_TABLES = RateLimit("new tables", 300, 600)
CODE_GUESSES = RateLimit("wrong codes", 100, 600)
REMARKS = RateLimit("chat messages", 10, 10)
HINTS = RateLimit("hints", 120, 60)
FRIEND_REQUESTS = RateLimit("friend requests", 30, 3600)
NEW_BLOCKS = RateLimit("blocks", 100, 3600)
INVITATIONS = RateLimit("invitations", 20, 300)
NAME_SEARCHES = RateLimit("searches by name", 30, 60)
NEW_NAMES = RateLimit("new names", 60, 60)
"""Refused or not: each goes through the name filter."""
NEW_GUESTS = RateLimit("new guests", 300, 600)
REGISTRATIONS = RateLimit("registrations", 100, 3600)
PASSWORD_CHECKS = RateLimit("password checks", 200, 600)
"""By one address, right or wrong: each costs a hash."""
GUESSES_FROM_ADDRESS = RateLimit("wrong passwords", 10, 900)
GUESSES_IN_ALL = RateLimit("wrong passwords for this account", 100, 3600)
"""Above what a single address is allowed in an hour, so one stranger cannot lock the owner out."""
DOWNLOADS = RateLimit("downloads of your data", 10, 3600)
REPORTS = RateLimit("reports", 10, 3600)
REPORTS_FROM_ADDRESS = RateLimit("reports from this address", 60, 3600)
MODERATOR_ACTS = RateLimit("acts of a moderator", 300, 600)
NEW_CLUBS = RateLimit("new clubs", 10, 3600)
CLUB_CHANGES = RateLimit("changes to clubs", 300, 600)
SEASON_READS = RateLimit("season tables", 600, 60)
NEW_REVIEWS = RateLimit("reviews", 10, 600)
REPLAYS = RateLimit("replays", 60, 60)
LONG_RECORDS = RateLimit("long records", 60, 60)
HANDS_OF_A_LONG_RECORD = 100
NEW_TOURNAMENTS = RateLimit("new tournaments", 30, 3600)
TOURNAMENT_ACTS = RateLimit("acts of an organiser", 1200, 60)
"""Enough to enter a full field one by one, and its results."""
ENTRY_CHANGES = RateLimit("changes to an entry", 30, 60)
ANNOUNCEMENTS = RateLimit("announcements", 10, 60)
PAD_WRITES = RateLimit("writes to a score pad", 60, 60)
PASTED_LISTS = RateLimit("pasted lists", 120, 60)
