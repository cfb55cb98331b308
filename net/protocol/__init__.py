"""The LAN protocol, with no I/O."""
