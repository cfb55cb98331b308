"""A room as plain values, for any front end: its lobby, its seats, and its game with all that is agreed around it."""
