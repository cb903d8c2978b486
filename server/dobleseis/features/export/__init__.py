"""Data in bulk: all that each feature holds about a player, and records."""
