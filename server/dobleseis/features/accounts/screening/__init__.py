"""Which names are refused: those that pose as staff, advertise or insult."""
