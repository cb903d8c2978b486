"""Proofs that a seat wins a hand of pairs, however the other tiles lie and are played."""
