"""Every message and HTTP body: the one source of the web client's types."""
