"""Whether Redis and the database are the two halves of one site, at the same moment."""
