"""What lessons and rulebooks are made of. Each game's own are beside its board, in `lesson` and `rulebook`."""
