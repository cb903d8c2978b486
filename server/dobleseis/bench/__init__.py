"""`dobleseis bench`: real matches over real sockets, against a node started for the purpose."""
