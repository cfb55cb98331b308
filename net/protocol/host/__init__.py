"""A peer's part while it hosts."""
