"""What a tournament is and every change to one. It does no I/O, and is handed time and chance."""
