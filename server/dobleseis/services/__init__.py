"""The asynchronous work of a node, between the sockets and the store."""
