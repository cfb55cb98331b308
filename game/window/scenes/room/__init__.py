"""The screens of a room: its lobby, its seats, its chat and its game."""
