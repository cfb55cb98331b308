"""The ladder on screen: choosing a rung, and counting the results that rate a person."""
