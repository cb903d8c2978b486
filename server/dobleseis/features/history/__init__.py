"""Finished matches: records, totals, ratings, leaderboards and profiles."""
