"""Set games that a person plays alone against bots: the stages of a journey, and deals."""
