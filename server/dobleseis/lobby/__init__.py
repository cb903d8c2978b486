"""Pairing, ratings, names and the leaver policy, as pure functions."""
