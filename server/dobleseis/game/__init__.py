"""Any game offline: deal, play, score and replay it, and call the server's bots."""

from dobleseis.engine.rules.errors import BadDeal, BadRecord, BadRules, IllegalMove
from dobleseis.engine.rules.modes import MODES as _RULES
from dobleseis.game.bots import club, maestro, simple
from dobleseis.game.match import Game, replay
from dobleseis.game.views import Bot, View, ends_after, halves, lacking

MODES = tuple(_RULES)

__all__ = [
    "MODES",
    "BadDeal",
    "BadRecord",
    "BadRules",
    "Bot",
    "Game",
    "IllegalMove",
    "View",
    "club",
    "ends_after",
    "halves",
    "lacking",
    "maestro",
    "replay",
    "simple",
]
