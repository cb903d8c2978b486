"""One package for each feature of a node, with an `install` in its feature.py."""
