"""Friends, blocks, recent players, and invitations to a party or a table."""
