"""An address is an IPv4 address or an IPv6 /64, and its limits leave room for a whole club.

Past a rate, a request is refused as `rate_limited`, with `retry_after_ms`.
`DOBLESEIS_RATE_LIMITS=false` lifts every rate, and every limit for each address.
"""

from dataclasses import dataclass

_DAY_MS = 86_400_000


@dataclass(frozen=True, slots=True)
class RateLimit:
    name: str
    """What is counted, in words that fit "too many ...": `new tables`."""
    most: int
    window_s: int
    per: str = "player"
    """Whose uses are counted together."""


# The string under each limit is its row in docs/reference/limits.md.
LARGEST_MESSAGE = 4096
"""Characters in a socket message (`too_large`)"""
LARGEST_FRAME = 65_536
"""Bytes in a socket frame; a larger one is not read, and closes the socket with 1009"""
UNREAD_BYTES = 262_144
"""Bytes that a socket may leave unread before it is cut off"""
SOCKETS_A_PLAYER = 16
"""A player's sockets"""
TOKENS_AN_ACCOUNT = 20
"""Tokens that an account has made for programs"""
PROGRAM_WAIT_MS = 3_000
"""A program's wait for others in Clasificatoria, unless `DOBLESEIS_FILL_AFTER_MS` is less"""
TABLES_A_SOCKET = 8
"""Tables that a socket watches; the oldest is left"""
TOURNAMENTS_A_SOCKET = 4
"""Tournaments that a socket follows"""
SPECTATORS_A_TABLE = 2_000
"""Spectators at a table (`table_full`)"""
FRIENDS_A_PLAYER = 200
"""A player's friends"""
REQUESTS_A_PLAYER = 50
"""A player's unanswered friend requests, each way"""
FRIEND_REQUEST_MS = 30 * _DAY_MS
"""How long a friend request is kept"""
BLOCKS_A_PLAYER = 500
"""A player's blocks"""
RECENT_PLAYERS = 30
"""A player's recent players"""
RECENT_PLAYER_MS = 30 * _DAY_MS
"""How long a recent player is kept"""
INVITATION_MS = 180_000
"""How long a friend's invitation lasts"""
PUSH_TRIES = 3
"""Tries to hand a notice to a push service that is busy or cannot be reached"""
PUSH_PATIENCE_S = 10
"""How long a node waits for a push service"""
PUSHES_AT_ONCE = 16
"""A node's connections to one push service"""
MEMBERS_A_CLUB = 500
"""A club's members"""
PEOPLE_A_CLUB = 5_000
"""The people whom a club knows, past which no new name is typed into its tournaments"""
APPLICANTS_A_CLUB = 100
"""A club's applicants"""
TABLES_A_CLUB = 50
"""A club's open tables"""
SEASONS_A_CLUB = 200
"""A club's seasons"""
CLUBS_A_PLAYER = 20
"""A player's clubs"""
RIVALS_LISTED = 50
"""The people listed among a player's rivals; any other rivalry is on that person's profile"""
GROUPS_A_PLAYER = 20
"""A player's groups"""
MEMBERS_A_GROUP = 40
"""A group's members; others can play at its table, outside the tally"""
PICTURES_KEPT = 128
"""Pictures for sharing that Redis keeps, of about 100 KB each"""
PICTURE_KEPT_MS = 3_600_000
"""How long a picture is kept before it must be drawn again"""
HANDS_A_DAY = 8
"""Hands in a day's deals, for each queue mode"""
PAST_DAYS = 365
"""Earlier days whose deals can be played for practice"""
DAILY_GRACE_MS = 3_600_000
"""How long after midnight a day's deals still count, for someone who has not left their table"""
HANDS_OF_A_MATCH_SHARED = 16
"""The first hands of a finished match that others can play"""
PEOPLE_IN_A_FIELD = 1_000
"""The first people to finish a set of deals, against whom everyone's hands are measured"""
FAIR_PLAY_KEPT_MS = 365 * _DAY_MS
"""How long a pair's fair-play figures and flags outlast the last match that went into them"""
CHAT_LINES_KEPT = 50
"""Lines of a table's chat that are kept for reports"""
CHAT_KEPT_MS = 30 * 60_000
"""How long a line of chat is kept, unless it is reported"""
REPORT_KEPT_MS = 180 * _DAY_MS
"""How long a report is kept"""
LOG_KEPT_MS = 730 * _DAY_MS
"""How long a moderator's action is logged, from its end if it has one"""
RATED_MEETINGS = 3
"""Rated matches with the same people, within `DOBLESEIS_REPEAT_WINDOW_MS`"""
REFUNDED_MS = 30 * _DAY_MS
"""How far back a barred player's rivals get their points back"""
ADDRESS_KEPT_MS = 30 * _DAY_MS
"""How long the hash of a ranked player's address is kept"""
ADDRESSES_A_PLAYER = 20
"""Hashes of addresses kept for a player"""
PLAYERS_AN_ADDRESS = 200
"""Players kept for the hash of an address"""

SHARE_OF_A_NODE = 0.1
"""An address's share of a node's time for HTTP, and again for sockets; beyond it, requests wait"""
BURST_OF_WORK_MS = 200
"""Work by which an address may run ahead of its share"""
LONG_STEP_MS = 4
"""How long a request may hold a node at a stretch before that counts as a long step"""
SHARE_FOR_LONG_STEPS = 0.005
"""An address's share of a node's time for long steps; beyond it, requests like those are refused"""
BURST_OF_LONG_STEPS_MS = 1500
"""Long steps by which an address may run ahead of that share"""
LONGEST_TURN_WAIT_S = 20
"""How long a request waits for its address's share before it is refused"""
REQUESTS_WAITING = 2_000
"""Requests of one address that may wait on a node"""
MESSAGES_A_SECOND = 40
"""A socket's messages a second"""
MESSAGE_BURST = 120
"""A socket's messages in a burst; as many again close it"""
PROGRAM_MESSAGES_A_SECOND = 400
"""Messages a second from a program's socket"""
SOCKETS_AN_ADDRESS = 1_000
"""An address's sockets on each node"""
LIVE_TABLES_AN_ADDRESS = 200
"""Private tables that an address opened and that have not closed"""
TABLE_QUOTA_KEPT_MS = 3 * _DAY_MS
"""How long that count outlasts its last table, which is longer than an idle table stays open"""
MATCH_BYTES = 16_000
"""Bytes charged to an address for a match to the usual goal: its record, review and results"""
HANDS_OF_A_LONG_RECORD = 100
"""Hands from which a record counts as long"""

STORED_BYTES = RateLimit("bytes stored", 50_000_000, 86_400, "address")
"""In Redis and the database together. A match in play can always be finished."""
NEW_TABLES = RateLimit("new tables", 300, 600, "address")
CODE_GUESSES = RateLimit("wrong codes", 100, 600, "address")
REMARKS = RateLimit("chat messages", 10, 10)
HINTS = RateLimit("hints", 120, 60)
FRIEND_REQUESTS = RateLimit("friend requests", 30, 3600)
NEW_BLOCKS = RateLimit("blocks", 100, 3600)
INVITATIONS = RateLimit("invitations", 20, 300)
PUSH_CHANGES = RateLimit("changes to push notices", 60, 600)
NAME_SEARCHES = RateLimit("searches by name", 30, 60)
NEW_NAMES = RateLimit("new names", 60, 60)
"""A player's, a club's or a tournament's, refused or not: each goes through the name filter."""
NEW_GUESTS = RateLimit("new guests", 300, 600, "address")
REGISTRATIONS = RateLimit("registrations", 100, 3600, "address")
PASSWORD_CHECKS = RateLimit("password checks", 200, 600, "address")
"""Right or wrong: each costs a hash."""
GUESSES_FROM_ADDRESS = RateLimit("wrong passwords", 10, 900, "address and account")
GUESSES_IN_ALL = RateLimit("wrong passwords for this account", 100, 3600, "account")
"""Above what one address is allowed in an hour, so one stranger cannot lock the owner out."""
DOWNLOADS = RateLimit("downloads of your data", 10, 3600)
RECORD_STREAMS = RateLimit("streams of your records", 120, 3600)
REPORTS = RateLimit("reports", 10, 3600)
REPORTS_FROM_ADDRESS = RateLimit("reports from this address", 60, 3600, "address")
MODERATOR_ACTS = RateLimit("acts of a moderator", 300, 600)
NEW_CLUBS = RateLimit("new clubs", 10, 3600)
CLUB_CHANGES = RateLimit("changes to clubs", 300, 600)
GROUP_CHANGES = RateLimit("changes to groups", 60, 600)
NEW_PICTURES = RateLimit("new pictures", 120, 600, "address")
"""One that is already drawn does not count."""
NEW_REVIEWS = RateLimit("reviews", 10, 600, "address")
REPLAYS = RateLimit("replays", 60, 60, "address")
LONG_RECORDS = RateLimit("long records", 60, 60, "address")
NEW_TOURNAMENTS = RateLimit("new tournaments", 30, 3600)
TOURNAMENT_ACTS = RateLimit("acts of an organiser", 1200, 60)
"""Enough to enter a full field one by one, and its results."""
ENTRY_CHANGES = RateLimit("changes to an entry", 30, 60)
ANNOUNCEMENTS = RateLimit("announcements", 10, 60)
PAD_WRITES = RateLimit("writes to a score pad", 60, 60, "table")
PASTED_LISTS = RateLimit("pasted lists", 120, 60)
PUZZLE_MOVES = RateLimit("moves in puzzles", 120, 60)
