"""The game itself. Nothing here does I/O: time and randomness are handed in."""
