"""The referee: pure functions from a match and a move to the next match."""
