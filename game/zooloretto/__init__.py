"""Zooloretto: its rules (`rules.RULES`) and its bots (`strategy.STRATEGY`)."""
