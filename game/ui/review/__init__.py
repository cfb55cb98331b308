"""Going through a game afterwards, as plain values that any front end can paint."""
