"""Each reason for refusing something, with its error code and its words."""

from dobleseis.errors import ErrorCode, Refused
from dobleseis.features.tournaments.bodies import TournamentRefusal

_MESSAGES: dict[ErrorCode, dict[TournamentRefusal, str]] = {
    "bad_message": {
        "not_for_this_format": "{field}: this format has no fixed partners",
        "not_a_pairs_game": "{field}: a tournament plays a game of pairs",
        "start_in_the_past": "{field}: that time has passed",
        "level_score": "{field}: a match cannot end level; play one more hand",
        "not_a_lisa": "{field}: this game has no lisa",
        "name_count": "{field}: an entrant of this tournament has {most} at most",
        "unlikely_score": "{field}: is that right ({doubt})? Send it with `sure` if it is",
    },
    "not_allowed": {
        "not_your_match": "only a player of that match may do that",
        "banned_player": "a player of that entrant is banned; substitute them first",
        "cannot_be_partners": "those two cannot be partners",
        "disqualified": "that entrant has been disqualified",
        "not_organiser": "only the organiser may do that",
        "not_your_entry": "only that entrant or the organiser may do that",
        "withdrawn_by_organiser": "the organiser withdrew this entrant; only they can undo that",
        "players_only": "online, entrants are players who enter for themselves",
    },
    "wrong_state": {
        "too_many_tournaments": "an account may have {most} unfinished tournaments",
        "too_many_helpers": "a tournament may have {most} helpers",
        "too_many_penalties": "a tournament may have {most} penalties",
        "too_many_matches": "a tournament may have {most} matches; make smaller groups",
        "too_large": "this tournament has no room for more on its score pads; confirm some results",
        "full": "there is room for {most} at most",
        "entry_closed": "entry has closed",
        "check_in_not_open": "check-in has not opened yet",
        "already_entered": "{name} has already entered",
        "pair_complete": "that entrant needs no partner",
        "pair_incomplete": "that entrant lacks a player; substitute one first",
        "not_a_substitute": "that player has not entered as a substitute, or alone",
        "already_started": "that cannot change once a round has been paired",
        "already_finished": "the tournament has finished",
        "has_results": "a tournament with results cannot be deleted; finish it instead",
        "too_few_entrants": "a round needs at least {least} entrants who are checked in",
        "groups_too_small": "those groups need at least {least} pairs in all",
        "groups_too_large": "a group may have {most} pairs at most; make more groups",
        "round_unfinished": "the round in play still has tables without a result",
        "round_not_started": "the round has not started",
        "round_over": "that round is over",
        "round_begun": "somebody has begun that round",
        "table_begun": "that table has begun",
        "table_finished": "that table already has a result",
        "table_online": "that table plays online",
        "fixed_pairings": "the format fixes these pairings",
        "bracket_moved_on": (
            "table {table} of round {round} has begun, and could then not have been reached;"
            " restart that match first"
        ),
        "not_by_date": "this tournament is not played by date",
        "no_time_limit": "that round has no time limit",
        "paused": "the tournament is paused",
        "no_table": "you have no online table in this round",
    },
}
_REFUSALS = {
    reason: (code, message)
    for code, messages in _MESSAGES.items()
    for reason, message in messages.items()
}


def refusal(reason: TournamentRefusal, **details: str | int) -> Refused:
    code, message = _REFUSALS[reason]
    return Refused(code, message.format(**details), reason=reason, **details)


def bad_value(field: str, fault: str) -> Refused:
    return Refused("bad_message", f"{field}: {fault}", reason="bad_value", field=field)
