"""Play over a home network."""
