"""Clubs: a roster, house rules, tables, tournaments and a season table."""
