"""Who played a match, and what its end means for each of them."""
