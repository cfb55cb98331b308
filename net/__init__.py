"""LAN play. Only `transport`, `discovery` and `loop` know Twisted, and only `store` knows the disk."""
