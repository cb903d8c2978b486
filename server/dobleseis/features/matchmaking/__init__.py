"""Parties, queues and pairing."""
