"""The line for a seat at a private table, called its waitlist since "line" is the tiles'."""
