"""Journeys and deals as plain values, for any front end."""
