"""Turns looks and effects into pixels."""
