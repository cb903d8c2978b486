"""Who is connected, and which table, queue or party each player is in."""
