"""The site's calendar, whose day turns at midnight in the operator's time zone."""

from datetime import date, datetime, time, timedelta

from dobleseis.infra.node import Node


def today(node: Node) -> date:
    """By Redis's clock, so that every node turns the day at once."""
    return day_of(node, node.clock.now())


def day_of(node: Node, at: int) -> date:
    """`at` is in Unix milliseconds."""
    return datetime.fromtimestamp(at / 1000, node.settings.time_zone).date()


def end_of(node: Node, day: date) -> int:
    """The midnight that ends `day`, in Unix milliseconds."""
    midnight = datetime.combine(day + timedelta(1), time(), node.settings.time_zone)
    return int(midnight.timestamp() * 1000)
