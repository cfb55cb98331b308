"""Zooloretto's table: a zoo for each seat, and the depot that they share."""
