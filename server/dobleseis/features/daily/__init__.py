"""Sets of deals that many people play: each day's, and those of a finished match."""
