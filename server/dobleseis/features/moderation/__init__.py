"""Reports, sanctions, the log of who did what, and every route that only a moderator may use."""
