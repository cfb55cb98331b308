"""HTTP and WebSocket: the page's files, and connections held to their limits."""
