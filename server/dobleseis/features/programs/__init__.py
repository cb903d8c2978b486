"""Tokens for programs, and accounts that are a program's for good."""
