"""A player's download of their data, to which every other feature contributes."""
