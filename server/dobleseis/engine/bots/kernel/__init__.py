"""Pairs games of up to 55 tiles, compiled with numba. A node's own process never imports this.

Nothing here allocates or draws random numbers: callers pass in the arrays to read and to fill.
"""
