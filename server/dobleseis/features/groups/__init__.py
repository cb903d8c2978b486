"""Groups: people who keep one link to their table, with its rules and its tally."""
