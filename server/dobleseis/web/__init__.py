"""aiohttp: the socket, the HTTP API, limits and static files."""
