"""Web Push: notices for people who are not looking at a page."""
