"""The face that a player chooses to be drawn with."""
