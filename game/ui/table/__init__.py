"""One viewer's view of a table: layout, playback, picking moves, prompts and results."""
