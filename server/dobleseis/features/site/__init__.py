"""The site as a whole: its own page, and the operator's figures."""
