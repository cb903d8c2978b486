"""Replaying and reviewing matches."""
