"""A peer's role while it hosts."""
