"""Tournaments, online and with real tiles."""
