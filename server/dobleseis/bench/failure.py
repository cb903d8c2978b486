class BenchFailure(Exception):
    """The run cannot give a true figure, so it gives none."""
