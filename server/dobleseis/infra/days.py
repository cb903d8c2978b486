"""The site's calendar, whose day turns at midnight in the operator's time zone."""

from datetime import date, datetime

from dobleseis.infra.node import Node


def today(node: Node) -> date:
    """By Redis's clock, so that every node turns the day at once."""
    return datetime.fromtimestamp(node.clock.now() / 1000, node.settings.time_zone).date()
