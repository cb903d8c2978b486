"""Finds pairs who play as if they knew hidden tiles, and flags them for a moderator."""
