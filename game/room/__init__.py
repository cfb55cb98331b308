"""The evening around the games: who is here, who sits where, and what they have agreed. It does no I/O."""
