"""Fitting the bots, and playing them against another program."""
