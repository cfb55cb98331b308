"""Sockets, discovery and tickets on disk."""
