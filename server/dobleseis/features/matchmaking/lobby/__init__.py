"""What the home screen shows: who is here, and the tables open to anyone."""
