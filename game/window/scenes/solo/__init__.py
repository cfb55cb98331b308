"""Journeys and deals: choosing one, its map, its card, and playing it."""
