"""What a player sees and can do, as plain values. No pygame, and no language or size of its own."""
