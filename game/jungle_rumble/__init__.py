"""Jungle Rumble: families of kittens build villages, with no chance and nothing hidden."""
