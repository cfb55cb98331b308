"""The ladder on screen: choosing a rung, and a rating among the rungs."""
