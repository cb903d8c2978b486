"""Positions where exactly one move wins the hand for sure: their proof, choice and play."""
