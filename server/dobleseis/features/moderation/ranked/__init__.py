"""Keeping Clasificatoria honest: who shares an address, and telling players of refunds."""
