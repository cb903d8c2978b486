"""Every frame that the server can send: those of play, and those that features add."""

from typing import TypeAlias

from dobleseis.engine.protocol.frames import PlayFrame
from dobleseis.features.clubs.bodies import ClubChanged
from dobleseis.features.faces.bodies import FaceChanged
from dobleseis.features.friends.bodies import FriendNews
from dobleseis.features.moderation.bodies import SanctionNews
from dobleseis.features.moderation.ranked.bodies import RefundNews
from dobleseis.features.tournaments.bodies import TournamentFrame

Frame: TypeAlias = (
    PlayFrame | ClubChanged | RefundNews | FaceChanged | FriendNews | SanctionNews | TournamentFrame
)
