"""Guests, accounts, names, passwords and tokens."""
