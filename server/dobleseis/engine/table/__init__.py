"""Seats, clock and host powers: (table, command, now) -> facts, and each viewer's view."""
