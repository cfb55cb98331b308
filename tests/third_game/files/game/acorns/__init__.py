"""Acorns: draw for as long as you dare, and keep the heap before a wasp comes."""
