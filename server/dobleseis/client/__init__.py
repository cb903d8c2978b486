"""The Python client. What this module exports is the whole public Python interface."""

from dobleseis.client.api import Api
from dobleseis.client.club import ClubApi
from dobleseis.client.group import GroupApi
from dobleseis.client.moderation import ModerationApi
from dobleseis.client.player import Client
from dobleseis.client.tournament import TournamentApi
from dobleseis.engine.protocol.frames import Snapshot
from dobleseis.errors import Refused

__all__ = [
    "Api",
    "Client",
    "ClubApi",
    "GroupApi",
    "ModerationApi",
    "Refused",
    "Snapshot",
    "TournamentApi",
]
